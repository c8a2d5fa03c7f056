// The tree of a chart's states, worked out from their base classes.
//
//     struct MovementChart {
//         static constexpr std::string_view name = "movement";
//         using Context = Hero;
//         using States = fsm::List<OnGround, Idle, Run, InAir, Jump, Fall>;  // the first leaf is the initial state
//         using Events = fsm::List<Tick, JumpPressed>;
//     };
#pragma once

#include "fsm/state.hpp"

namespace fsm::detail {

// Every pair of states is compared here. GCC, Clang and MSVC all define std::is_base_of by __is_base_of, and using
// that directly spares them a template instance for each pair. A class counts as its own base, so two are the same
// if each is a base of the other.

/// What lies above and below `S` among the states of a chart.
template <class S, class States>
struct Family;
template <class S, class... States>
struct Family<S, List<States...>> {
    static constexpr int times_listed = ((__is_base_of(S, States) && __is_base_of(States, S)) + ...);
    static constexpr bool is_leaf = !((__is_base_of(S, States) && !__is_base_of(States, S)) || ...);
    using Ancestors =
        decltype((List<State>{} + ... + Keep<(__is_base_of(States, S) && !__is_base_of(S, States)), States>{}));
    using Parent = MostDerived<Ancestors>;
};

/// Never defined: filters, for use inside `decltype`.
template <class All, class... States>
auto leaves_among(List<States...>) -> decltype((List<>{} + ... + Keep<Family<States, All>::is_leaf, States>{}));
template <class Outer, class... States>
auto inside(List<States...>) -> decltype((List<>{} + ... + Keep<is_or_inherits<States, Outer>, States>{}));

template <class Chart>
struct Hierarchy {
    using States = AsList<typename Chart::States>;
    using Leaves = decltype(leaves_among<States>(States{}));

    template <class S>
    static constexpr bool is_leaf = Family<S, States>::is_leaf;
    /// It is State for a state at the top.
    template <class S>
    using Parent = typename Family<S, States>::Parent;
    template <class S>
    using LeavesOf = decltype(inside<S>(Leaves{}));
    template <class S>
    using FirstLeaf = First<LeavesOf<S>>;

    /// The leaf that going to `state` enters, with the data of `state` in it.
    template <class S>
    static auto leaf_from(S state) {
        if constexpr (is_leaf<S>) {
            return state;
        } else {
            FirstLeaf<S> leaf{};
            static_cast<S&>(leaf) = std::move(state);
            return leaf;
        }
    }

    // An alias cannot be recursive, so each of these walks up the tree in a function and reads its return type.

    /// The state that a transition stays inside: the nearest, from `Source` outwards, that contains `Target`.
    /// So a parent that goes to its own child stays active, and a state that goes to itself is exited and re-entered.
    template <class Source, class Target>
    static auto domain_of() {
        if constexpr (AncestorOf<Source, Target>) {
            return Tag<Source>{};
        } else {
            return domain_of<Parent<Source>, Target>();
        }
    }
    template <class Source, class Target>
    using Domain = typename decltype(domain_of<Source, Target>())::type;

    /// The child of `Outer` that is, or contains, `Inner`.
    template <class Outer, class Inner>
    static auto child_towards() {
        if constexpr (std::is_same_v<Parent<Inner>, Outer>) {
            return Tag<Inner>{};
        } else {
            return child_towards<Outer, Parent<Inner>>();
        }
    }
    template <class Outer, class Inner>
    using ChildTowards = typename decltype(child_towards<Outer, Inner>())::type;
};

}  // namespace fsm::detail

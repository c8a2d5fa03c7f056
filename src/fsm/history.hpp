// Going back to where a parent was when it was last left, as SCXML's <history> does. The chart lists such parents:
// `using Remembered = fsm::List<Working>;`
//
//     To<DeepHistory<Working>> on(Guard&, AllClear) { return go<DeepHistory<Working>>; }
#pragma once

#include "fsm/active_leaf.hpp"
#include "fsm/report.hpp"

namespace fsm {

/// A target: the child of `Parent` that was active last, entered at its first leaf.
template <class Parent>
struct ShallowHistory {};

/// A target: the very leaf of `Parent` that was active last.
template <class Parent>
struct DeepHistory {};

namespace detail {

/// Takes a target apart into the state that it names and its kind of history.
template <class Target>
struct TargetParts {
    using Named = Target;
    static constexpr HistoryKind history = HistoryKind::none;
};
template <class Parent>
struct TargetParts<ShallowHistory<Parent>> {
    using Named = Parent;
    static constexpr HistoryKind history = HistoryKind::shallow;
};
template <class Parent>
struct TargetParts<DeepHistory<Parent>> {
    using Named = Parent;
    static constexpr HistoryKind history = HistoryKind::deep;
};

template <class Chart>
struct RememberedIn : Tag<List<>> {};
template <class Chart>
    requires requires { typename Chart::Remembered; }
struct RememberedIn<Chart> : Tag<AsList<typename Chart::Remembered>> {};

template <class S, class Chart>
concept IsRemembered = contains<S>(typename RememberedIn<Chart>::type{});

/// The leaf that `Parent` was left from, as its position among the leaves of `Parent`. At first it is the first.
template <class Parent>
struct LastLeaf {
    std::uint8_t position = 0;

    bool operator==(const LastLeaf&) const = default;
};

/// One base class for each remembered parent, so it is empty in a chart that has none.
template <class Chart, class Parents = typename RememberedIn<Chart>::type>
class LastLeaves;
template <class Chart, class... Parents>
class LastLeaves<Chart, List<Parents...>> : LastLeaf<Parents>... {
    template <class Parent>
    using LeavesOf = typename Hierarchy<Chart>::template LeavesOf<Parent>;

public:
    /// Says whether `active` is inside `Parent`. If it is not, nothing changes.
    template <class Parent>
    bool record(const ActiveLeaf<Chart>& active) {
        active.visit(LeavesOf<Parent>{}, [this]<class Leaf>(const Leaf&) {
            constexpr std::uint8_t here{index_of<Leaf>(LeavesOf<Parent>{})};  // the braces refuse one above 255
            static_cast<LastLeaf<Parent>&>(*this).position = here;
        });
        return active.holds_any(LeavesOf<Parent>{});
    }

    /// Calls `visitor` with the Tag of the leaf that `Parent` was left from.
    template <class Parent, class Visitor>
    void visit(Visitor visitor) const {
        const int last = static_cast<const LastLeaf<Parent>&>(*this).position;  // a copy: the visitor may record
        int here = 0;
        for_each(LeavesOf<Parent>{}, [&](auto leaf) {
            if (here++ == last) visitor(leaf);
        });
    }

    bool operator==(const LastLeaves&) const = default;
};

}  // namespace detail
}  // namespace fsm

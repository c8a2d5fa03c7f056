// The tree of a chart's states, worked out from their base classes, and which of them handles what.
//
//     struct MovementChart {
//         static constexpr std::string_view name = "movement";
//         using Context = Hero;
//         using States = fsm::List<OnGround, Idle, Run, InAir, Jump, Fall>;  // parents before their children
//         using Events = fsm::List<Tick, JumpPressed>;
//     };
#pragma once

#include "fsm/checks.hpp"
#include "fsm/report.hpp"

namespace fsm::detail {

template <class Chart, class States = typename Chart::States>
struct Hierarchy;

template <class Chart, class... States>
struct Hierarchy<Chart, List<States...>> {
    using Context = typename Chart::Context;
    using Events = typename Chart::Events;

    template <class S>
    static constexpr bool is_leaf = !(AncestorOf<S, States> || ...);

    /// `S` and its ancestors, from the outside inwards.
    template <class S>
    using Lineage = decltype((List<>{} + ... + Keep<std::is_base_of_v<States, S>, States>{}));

    /// The last ancestor listed is the nearest. A comma fold has the type of its last operand.
    template <class... Ancestors>
    static auto last(List<Ancestors...>) -> decltype((Tag<State>{}, ..., Tag<Ancestors>{}));
    template <class S>
    using Parent = typename decltype(last((List<>{} + ... + Keep<AncestorOf<States, S>, States>{})))::type;

    template <class S>
    using LeavesOf = decltype((List<>{} + ... + Keep<std::is_base_of_v<S, States> && is_leaf<States>, States>{}));
    template <class S>
    using FirstLeaf = typename decltype(first(LeavesOf<S>{}))::type;

    /// A leaf contains its ancestors as base classes, so one variant holds the whole active path.
    using AnyLeaf = typename decltype(variant_of(LeavesOf<State>{}))::type;

    static constexpr void check() {
        static_assert((AncestorOf<State, States> && ...), "a state inherits its parent, or else fsm::State");
        static_assert((std::is_aggregate_v<States> && ...), "a state is a plain struct, with no constructor");
        static_assert((HandlersFit<States, Context, Events> && ...),
                      "a handler is `To<...> on(Context&, Event)`, not const or static, for an event of the chart");
        static_assert((HooksFit<States, Context> && ...), "a hook is `void on_enter(Context&)`, not const or static");
        static_assert((ComparesItsData<States, Parent<States>> && ...), "a state with data needs its own operator==");
    }

    /// Whether `S` itself, not an ancestor, has a handler for `Event` or a fallback for it.
    template <class S, class Event>
    static constexpr bool handles = !std::is_same_v<decltype(candidates<S, Context, Event>(Events{})), List<>>;
    /// The event that this handler is declared for.
    template <class S, class Event>
    using HandledAs = typename decltype(first(candidates<S, Context, Event>(Events{})))::type;

    template <class S, class Event>
    static auto call_handler(S& state, Context& context, const Event& event) {
        using Declared = HandledAs<S, Event>;
        return (state.*overload_for<Context, Declared>(&S::on))(context, static_cast<const Declared&>(event));
    }

    /// Signs an outcome and reports it. One that another machine has signed was only relayed, and stays as it is.
    template <class S, class Event>
    static Outcome sign(Context& context, Outcome outcome) {
        if (!outcome.by.empty()) return outcome;
        outcome.by = name_of<S>;
        if (outcome.is_refused()) {
            tell<Report::Kind::refused, Chart, S, Event>(context, outcome.reason);
        } else {
            tell<Report::Kind::took, Chart, S, Event>(context);
        }
        return outcome;
    }

    static ChartInfo describe() {
        ChartInfo info{Chart::name, {{name_of<States>, name_of<Parent<States>>, is_leaf<States>}...}, {}};
        (for_each(Events{}, [&]<class Event>(Tag<Event>) { add_edges<States, Event>(info); }), ...);
        return info;
    }

    template <class S, class Event>
    static void add_edges([[maybe_unused]] ChartInfo& info) {
        if constexpr (OwnsHandler<S, Context, Event>) {
            using Answer = std::invoke_result_t<decltype(overload_for<Context, Event>(&S::on)), S&, Context&, Event>;
            for_each(typename Answer::Steps{}, [&]<Way way, class Cargo>(Tag<Step<way, Cargo>>) {
                info.edges.push_back({name_of<S>, name_of<Event>, name_of<Cargo>, way});
            });
        }
    }
};

}  // namespace fsm::detail

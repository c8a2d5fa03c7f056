// Which states are asked about an event, and with which handler. All of it is known when compiling.
#pragma once

#include "fsm/hierarchy.hpp"
#include "fsm/report.hpp"

namespace fsm::detail {

/// The events that `S` itself, not an ancestor, has a handler for.
template <class S, class Context, class Events>
struct OwnEvents : OwnEvents<S, Context, AsList<Events>> {};
template <class S, class Context, class... Events>
struct OwnEvents<S, Context, List<Events...>> {
    using type = decltype((List<>{} + ... + Keep<OwnsHandler<S, Context, Events>, Events>{}));
};
template <class S, class Chart>
using EventsOf = typename OwnEvents<S, typename Chart::Context, typename Chart::Events>::type;

/// Whether `S` itself has a handler for `Event`, or a fallback for it.
template <class S, class Event, class Chart>
concept Handles = inherits_any<Event, EventsOf<S, Chart>>;

/// Never defined: filters, for use inside `decltype`.
template <class Event, class... Events>
auto bases_of(List<Events...>) -> decltype((List<>{} + ... + Keep<is_or_inherits<Event, Events>, Events>{}));
template <class Event, class Chart, class... States>
auto handling(List<States...>) -> decltype((List<>{} + ... + Keep<Handles<States, Event, Chart>, States>{}));
template <class Outer, class... States>
auto inside_any(List<States...>) -> decltype((List<>{} + ... + Keep<inherits_any<States, Outer>, States>{}));

template <class Chart, class Event, bool is_observed>
struct Route {
    using Tree = Hierarchy<Chart>;

    /// A state with no handler is skipped, and no code is made for it, unless an observer hears who was asked.
    using Asked = std::conditional_t<is_observed && is_routed<Chart, Event>(), typename Tree::States,
                                     decltype(handling<Event, Chart>(typename Tree::States{}))>;
    /// The leaves in which anyone is asked.
    using Leaves = decltype(inside_any<Asked>(typename Tree::Leaves{}));

    template <class S>
    static auto first_asked() {
        if constexpr (std::is_same_v<S, State> || contains<S>(Asked{})) {
            return Tag<S>{};
        } else {
            return first_asked<typename Tree::template Parent<S>>();
        }
    }
    /// From `S` outwards, the first state that is asked, or else State.
    template <class S>
    using From = typename decltype(first_asked<S>())::type;
};

/// The event that the handler of `S` for `Event` is declared for. The nearest fallback wins.
template <class S, class Event, class Chart>
using HandledAs = MostDerived<decltype(bases_of<Event>(EventsOf<S, Chart>{}))>;

/// The steps that the handler of `S` for `Declared` lists in its return type.
template <class S, class Declared, class Chart>
using StepsOf = decltype(steps_of(handler_of<S, typename Chart::Context, Declared>));

}  // namespace fsm::detail

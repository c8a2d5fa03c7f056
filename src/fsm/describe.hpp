// Reads a chart's shape from the declarations of its states.
#pragma once

#include <array>

#include "fsm/history.hpp"
#include "fsm/route.hpp"

namespace fsm::detail {

template <class S, class Event, class Steps>
void add_edges(ChartInfo& info, Steps steps, [[maybe_unused]] std::optional<double> after = {}) {
    for_each(steps, [&]<Way way, class Cargo>(Tag<Step<way, Cargo>>) {
        using Parts = TargetParts<Cargo>;
        info.edges.push_back({name_of<S>, name_of<Event>, name_of<typename Parts::Named>, way, Parts::history,
                              std::is_same_v<Event, TimeUp>, after});
    });
}

template <class S, class Context>
void add_timer_edges(ChartInfo& info) {
    std::optional<double> after;
    if constexpr (HasFixedTimeout<S>) after = S::timeout.duration;
    add_edges<S, TimeUp>(info, TimerSteps<S, Context>{}, after);
}

/// Adds its parent first, wherever the chart lists that.
template <class Chart, class S>
void add_state(ChartInfo& info, bool* is_added) {
    using Parent = typename Hierarchy<Chart>::template Parent<S>;
    constexpr std::size_t index = index_of<S>(typename Chart::States{});
    if (std::exchange(is_added[index], true)) return;
    if constexpr (!std::is_same_v<Parent, State>) add_state<Chart, Parent>(info, is_added);
    info.states.push_back({name_of<S>, name_of<Parent>, Hierarchy<Chart>::template is_leaf<S>});
}

template <class Chart>
ChartInfo describe() {
    using Context = typename Chart::Context;
    ChartInfo info{Chart::name, {}, {}};
    std::array<bool, length_of(typename Chart::States{})> is_added{};
    for_each(typename Chart::States{}, [&]<class Listed>(Tag<Listed>) {
        add_state<Chart, Listed>(info, is_added.data());
        if constexpr (HasTimer<Listed, Chart>) add_timer_edges<Listed, Context>(info);
        for_each(EventsOf<Listed, Chart>{},
                 [&]<class Event>(Tag<Event>) { add_edges<Listed, Event>(info, StepsOf<Listed, Event, Chart>{}); });
    });
    return info;
}

}  // namespace fsm::detail

// A chart's edges as a picture shows them: one arrow for each pair of states, and a real end for every pop.
#pragma once

#include <cstdio>
#include <set>
#include <string>

#include "fsm/family.hpp"

namespace fsm::detail {

using StateNames = std::set<std::string_view>;

/// All the edges from one state to another, as one.
struct Arrow {
    std::string_view from;
    std::string_view to;
    HistoryKind history = HistoryKind::none;
    std::vector<std::string> labels{};
};

inline bool is_stack(const ChartInfo& chart) {
    return std::any_of(chart.edges.begin(), chart.edges.end(), [](const Edge& edge) { return edge.way != Way::go; });
}

/// The leaf that going to `state` enters. A target that the chart does not list has none, and is drawn as it is.
inline std::string_view first_leaf(const ChartInfo& chart, std::string_view state) {
    const std::vector<std::string_view> leaves = leaves_of(chart, state);
    return leaves.empty() ? state : leaves.front();
}

/// The states that `state` can lie on in a stack: those that push it, or that push one which it replaces.
inline StateNames states_beneath(const ChartInfo& chart, std::string_view state, StateNames replaced = {}) {
    StateNames beneath;
    if (!replaced.insert(state).second) return beneath;
    for (const Edge& edge : chart.edges) {
        if (edge.way != Way::push && edge.way != Way::replace) continue;
        if (edge.to != state && first_leaf(chart, edge.to) != state) continue;
        for (const std::string_view source : leaves_of(chart, edge.from)) {
            if (edge.way == Way::push) beneath.insert(source);
            if (edge.way == Way::replace) beneath.merge(states_beneath(chart, source, replaced));
        }
    }
    return beneath;
}

/// The states that can be at the bottom while `state` is in the stack.
inline StateNames bottoms_under(const ChartInfo& chart, std::string_view state, StateNames above = {}) {
    StateNames bottoms;
    if (!above.insert(state).second) return bottoms;
    const StateNames beneath = states_beneath(chart, state);
    if (beneath.empty() || state == first_leaf(chart, {})) bottoms.insert(state);
    for (const std::string_view lower : beneath) bottoms.merge(bottoms_under(chart, lower, above));
    return bottoms;
}

inline std::string trigger_of(const Edge& edge) {
    if (!edge.is_timer) return std::string(edge.event);
    if (!edge.after) return "after timeout";
    char number[32];
    std::snprintf(number, sizeof number, "%.7g", *edge.after);
    return std::string("after ") + number;
}

inline std::string label_of(const Edge& edge) {
    switch (edge.way) {
        case Way::go: break;
        case Way::push: return trigger_of(edge) + " / push";
        case Way::replace: return trigger_of(edge) + " / replace";
        case Way::pop: return trigger_of(edge) + (edge.to.empty() ? " / pop" : " / pop with " + std::string(edge.to));
        case Way::unwind: return trigger_of(edge) + " / unwind";
    }
    return trigger_of(edge);
}

inline std::vector<Arrow> arrows_of(const ChartInfo& chart) {
    std::vector<Arrow> arrows;
    for (const Edge& edge : chart.edges) {
        const auto join = [&](std::string_view from, std::string_view to) {
            auto arrow = std::find_if(arrows.begin(), arrows.end(), [&](const Arrow& known) {
                return known.from == from && known.to == to && known.history == edge.history;
            });
            if (arrow == arrows.end()) arrow = arrows.insert(arrow, {from, to, edge.history});
            arrow->labels.push_back(label_of(edge));
        };
        if (edge.way != Way::pop && edge.way != Way::unwind) {
            join(edge.from, edge.to);
            continue;
        }
        // No state knows where these lead, and it differs for each leaf that inherits them.
        for (const std::string_view leaf : leaves_of(chart, edge.from)) {
            const StateNames ends = edge.way == Way::pop ? states_beneath(chart, leaf) : bottoms_under(chart, leaf);
            for (const std::string_view end : ends) join(leaf, end);
        }
    }
    return arrows;
}

}  // namespace fsm::detail

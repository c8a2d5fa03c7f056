// Questions about the tree of states in a ChartInfo, for whoever draws one. The empty name is the top of the tree.
#pragma once

#include <algorithm>

#include "fsm/report.hpp"

namespace fsm {

inline std::string_view parent_of(const ChartInfo& chart, std::string_view state) {
    const auto found = std::find_if(chart.states.begin(), chart.states.end(),
                                    [&](const StateInfo& info) { return info.name == state; });
    return found != chart.states.end() ? found->parent : std::string_view{};
}

/// Whether `state` is `outer`, or lies inside it.
inline bool is_part_of(const ChartInfo& chart, std::string_view state, std::string_view outer) {
    return state == outer || (!state.empty() && is_part_of(chart, parent_of(chart, state), outer));
}

inline std::vector<StateInfo> children_of(const ChartInfo& chart, std::string_view parent) {
    std::vector<StateInfo> children;
    for (const StateInfo& state : chart.states) {
        if (state.parent == parent) children.push_back(state);
    }
    return children;
}

/// The first is the one that going to `outer` enters. A leaf has only itself.
inline std::vector<std::string_view> leaves_of(const ChartInfo& chart, std::string_view outer) {
    std::vector<std::string_view> leaves;
    for (const StateInfo& state : chart.states) {
        if (state.is_leaf && is_part_of(chart, state.name, outer)) leaves.push_back(state.name);
    }
    return leaves;
}

}  // namespace fsm

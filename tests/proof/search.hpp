// A breadth-first search of every state that can be reached, which can say how any of them was.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_map>

#include "game/journal.hpp"

namespace dusk {

/// `Choice` is what happened in one step; `to_string` of it is a line of a counter-example.
template <class State, class Choice, class Hash>
class Search {
public:
    explicit Search(const State& start) { add(start, 0, {}); }

    std::size_t size() const { return nodes_.size(); }
    const State& operator[](std::size_t index) const { return *nodes_[index].state; }

    void add(const State& state, std::size_t from, const Choice& choice) {
        const auto [where, is_new] = seen_.try_emplace(state, true);
        if (is_new) nodes_.push_back({&where->first, from, choice});
    }

    /// States are taken in the order that they were found, so no way there is shorter.
    std::string way_to(std::size_t index) const {
        std::string lines;
        for (; index != 0; index = nodes_[index].from) lines.insert(0, "  " + to_string(nodes_[index].choice) + "\n");
        return lines;
    }

    std::string counter_example(std::string_view rule, std::size_t index, const Choice& last) const {
        return fmt::format("{} is broken by this shortest input:\n{}  {}\n", rule, way_to(index), to_string(last));
    }

private:
    struct Node {
        const State* state;
        std::size_t from;
        Choice choice;
    };

    std::unordered_map<State, bool, Hash> seen_;
    std::deque<Node> nodes_;
};

/// The states and edges of a chart that no journal has shown yet.
class Unvisited {
public:
    explicit Unvisited(fsm::ChartInfo chart) : chart_(std::move(chart)) {
        std::erase_if(chart_.states, [](const fsm::StateInfo& state) { return !state.is_leaf; });
    }

    void tick_off(const Journal& journal) {
        if (chart_.states.empty() && chart_.edges.empty()) return;
        for (const Journal::Entry& entry : journal.entries()) {
            const fsm::Report& report = entry.report;
            if (report.kind == fsm::Report::Kind::entered && report.machine == chart_.name) {
                std::erase_if(chart_.states, [&](const fsm::StateInfo& state) { return state.name == report.state; });
            } else if (report.kind == fsm::Report::Kind::transition && report.machine == chart_.name) {
                std::erase_if(chart_.edges, [&](const fsm::Edge& edge) {
                    return edge.from == report.state && edge.event == report.event && edge.to == report.target &&
                           edge.way == report.way;
                });
            }
        }
    }

    std::string list() const {
        std::string names;
        for (const fsm::StateInfo& state : chart_.states) names += fmt::format("{}\n", state.name);
        for (const fsm::Edge& edge : chart_.edges)
            names += fmt::format("{} -> {} on {}\n", edge.from, edge.to, edge.event);
        return names;
    }

private:
    fsm::ChartInfo chart_;
};

template <class... Values>
std::size_t hash_of(Values... values) {
    std::size_t hash = 0;
    ((hash = (hash ^ static_cast<std::size_t>(values)) * 0x100000001b3U), ...);
    return hash;
}

}  // namespace dusk

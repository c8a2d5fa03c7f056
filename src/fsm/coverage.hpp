// Optional: an observer that ticks off the states and edges of charts, to show what a test has never reached.
#pragma once

#include <string>

#include "fsm/family.hpp"

namespace fsm {

class Coverage {
public:
    explicit Coverage(std::vector<ChartInfo> charts) : charts_(charts), unreached_(std::move(charts)) {}

    void observe(const Report& report) {
        for (std::size_t index = 0; index < charts_.size(); ++index) {
            if (charts_[index].name == report.machine) tick_off(report, charts_[index], unreached_[index]);
        }
    }

    /// Each chart, with only the states and edges that no report has shown.
    const std::vector<ChartInfo>& unreached() const { return unreached_; }

    bool is_full() const {
        return std::all_of(unreached_.begin(), unreached_.end(),
                           [](const ChartInfo& left) { return left.states.empty() && left.edges.empty(); });
    }

    /// A line for each, or nothing.
    std::string list_unreached() const {
        std::string lines;
        for (const ChartInfo& left : unreached_) {
            for (const StateInfo& state : left.states) lines.append(left.name).append(": ").append(state.name) += '\n';
            for (const Edge& edge : left.edges) {
                lines.append(left.name).append(": ").append(edge.from).append(" -> ");
                lines.append(edge.to.empty() ? "back" : edge.to).append(" on ").append(edge.event) += '\n';
            }
        }
        return lines;
    }

private:
    static void tick_off(const Report& report, const ChartInfo& chart, ChartInfo& left) {
        if (report.kind == Report::Kind::entered) {
            // A pushdown reports only the leaf, so its parents are ticked off with it.
            std::erase_if(left.states, [&](const StateInfo& it) { return is_part_of(chart, report.state, it.name); });
        } else if (report.kind == Report::Kind::transition) {
            std::erase_if(left.edges, [&](const Edge& edge) {
                return edge.from == report.state && edge.event == report.event && edge.to == report.target &&
                       edge.way == report.way && edge.history == report.history;
            });
        }
    }

    std::vector<ChartInfo> charts_;
    std::vector<ChartInfo> unreached_;
};

}  // namespace fsm

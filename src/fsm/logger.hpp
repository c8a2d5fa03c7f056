// Optional: an observer that prints a line for each report. A context can inherit it, or pass reports on to it, or it
// can be given to one call: `machine.dispatch(context, event, logger)`.
#pragma once

#include <iostream>
#include <string>

#include "fsm/report.hpp"
#include "fsm/stack_steps.hpp"

namespace fsm {

/// Such as "door: Shut -> Open on Push". `reason` is the words for a refusal's reason; without them it is a number.
inline std::string to_string(const Report& report, std::string_view reason = {}) {
    const std::string start = std::string(report.machine) + ": ";
    const std::string state(report.state);
    const std::string event(report.event);
    std::string target(report.target.empty() ? "back" : report.target);
    if (report.history != HistoryKind::none) {
        target = (report.history == HistoryKind::deep ? "deep history of " : "shallow history of ") + target;
    }
    switch (report.kind) {
        case Report::Kind::asked: return start + state + " is asked about " + event;
        case Report::Kind::took: return start + state + " takes " + event;
        case Report::Kind::refused:
            return start + state + " refuses " + event + ": " +
                   (reason.empty() ? "reason " + std::to_string(report.reason) : std::string(reason));
        case Report::Kind::transition:
            if (report.way == Way::pop && !report.target.empty()) target = "back with " + target;
            if (report.way == Way::unwind) target = "the bottom";
            return start + state + " -> " + target + " on " + event;
        case Report::Kind::exited: return start + "  exit " + state;
        case Report::Kind::entered: return start + "  enter " + state;
        case Report::Kind::paused: return start + "  pause " + state;
        case Report::Kind::resumed: return start + "  resume " + state;
    }
    return start;
}

struct Logger {
    std::ostream* out = &std::cout;
    /// Words for the reasons that the game's handlers refuse with.
    std::string_view (*reason_name)(int reason) = nullptr;
    /// Whether to print who was asked about each event, and who took it. Refusals are always printed.
    bool shows_routes = false;

    void observe(const Report& report) const {
        const bool is_refusal = report.kind == Report::Kind::refused;
        if (is_route_step(report.kind) && !is_refusal && !shows_routes) return;
        *out << to_string(report, is_refusal ? words_for(report.reason) : "") << '\n';
    }

    bool operator==(const Logger&) const = default;

private:
    std::string_view words_for(int reason) const {
        if (reason == static_cast<int>(StackLimit::last_state)) return "it is the last state on the stack";
        if (reason == static_cast<int>(StackLimit::full)) return "the stack is full";
        return reason_name != nullptr ? reason_name(reason) : "";
    }
};

}  // namespace fsm

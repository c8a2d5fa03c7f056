// What a machine has been doing, worked out from its reports alone.
#pragma once

#include <span>

#include "scenario/history.hpp"
#include "view/inspector/pick.hpp"

namespace dusk {

struct PastReport {
    fsm::Report report;
    int age = 0;  // ticks ago
};

/// What the hero's machines and the screens have reported, oldest first.
std::vector<PastReport> recall_reports(const RewindHistory& history);
/// The same for one actor, as far back as it has been there.
std::vector<PastReport> recall_reports(const RewindHistory& history, Pick pick);

/// From one leaf to another.
struct Transition {
    std::string_view from;
    std::string_view to;
    std::string_view event;
    std::string_view chosen_by;  // `from`, or the ancestor whose handler it was
    int age = 0;
};

struct Activity {
    std::string_view leaf;
    std::optional<Transition> transition;  // the latest
    std::optional<PastReport> refusal;     // the latest
    std::vector<std::string_view> paused;  // in a stack, the states under the top
};

Activity activity_of(std::string_view machine, std::string_view leaf, std::span<const PastReport> reports);

/// The buttons that went down, this many ticks ago.
Buttons presses_at(const RewindHistory& history, std::size_t age);

}  // namespace dusk

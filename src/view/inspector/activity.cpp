#include "view/inspector/activity.hpp"

#include "view/inspector/actor.hpp"

namespace dusk {

std::vector<PastReport> recall_reports(const RewindHistory& history) {
    std::vector<PastReport> reports;
    for (std::size_t age = history.ticks_behind() + 1; age-- > 0;) {
        for (const Journal::Entry& entry : history.ago(age).journal.entries()) {
            if (entry.enemy < 0 && entry.object == 0) reports.push_back({entry.report, static_cast<int>(age)});
        }
    }
    return reports;
}

std::vector<PastReport> recall_reports(const RewindHistory& history, Pick pick) {
    std::vector<PastReport> reports;
    for (std::size_t age = history.ticks_behind() + 1; age-- > 0;) {
        const std::optional<Actor> actor = find_actor(history.ago(age).game.world, pick);
        if (!actor) continue;
        for (const Journal::Entry& entry : history.ago(age).journal.entries()) {
            // The journal has no mark for the level's flow, so its reports are told from the hero's by name.
            const bool is_own = actor->wrote(entry) && (actor->id != 0 || entry.report.machine == actor->name);
            if (is_own) reports.push_back({entry.report, static_cast<int>(age)});
        }
    }
    return reports;
}

Activity activity_of(std::string_view machine, std::string_view leaf, std::span<const PastReport> reports) {
    using Kind = fsm::Report::Kind;
    Activity activity{leaf};
    std::optional<Transition>& latest = activity.transition;
    for (const auto& [report, age] : reports) {
        if (report.machine != machine) continue;
        if (report.kind == Kind::refused) activity.refusal = {report, age};
        if (report.kind == Kind::transition) latest = {.event = report.event, .chosen_by = report.state, .age = age};
        if (!latest) continue;
        // Exits run from the leaf outwards, and entries inwards to the leaf.
        if ((report.kind == Kind::exited || report.kind == Kind::paused) && latest->from.empty()) {
            latest->from = report.state;
        }
        if (report.kind == Kind::entered || report.kind == Kind::resumed) latest->to = report.state;
    }
    // A new level brings new machines, which is no transition.
    if (latest && latest->to != leaf) latest.reset();
    return activity;
}

Buttons presses_at(const RewindHistory& history, std::size_t age) {
    const Input input = history.ago(age).input;
    if (age == history.ticks_behind()) return input.pressed;
    return input.presses_after(history.ago(age + 1).input.held);
}

}  // namespace dusk

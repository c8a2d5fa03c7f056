// The rules of talks, results, replays and lessons, as a judge of one tick.
#pragma once

#include "screens/game.hpp"

namespace dusk {

inline bool is_replay(const Game& game) {
    const auto* play = game.stack.get_if<screens::Play>(0);
    return play != nullptr && play->mode == screens::Play::Mode::replay;
}

inline bool has_lost_a_record(const Records& before, const Records& after) {
    for (std::size_t course = 0; course < before.size(); ++course) {
        const std::optional<Result>& was = before[course].best;
        const std::optional<Result>& now = after[course].best;
        if (before[course].is_reached && !after[course].is_reached) return true;
        if (was && (!now || was->beats(*now))) return true;
    }
    return false;
}

/// The talk that is searched has one choice.
inline std::string_view broken_story_rule(const Game& before, const Game& after, Buttons key) {
    if (has_lost_a_record(before.records, after.records)) return "a record is never lost";
    if ((is_replay(before) || is_replay(after)) && after.saved != before.saved) return "a replay leaves the save alone";
    if (before.lesson && (after.saved != before.saved || after.world != before.world))
        return "a lesson leaves the save and the world alone";
    if (is_replay(after) && !is_replay(before)) {
        const std::size_t course = after.stack.get_if<screens::Play>(0)->course;
        if (course > 0 && !before.records.at(course).is_reached) return "only what she has reached is replayed";
    }
    if (!before.stack.top_is<screens::Dialogue>() && !before.stack.top_is<screens::Results>()) return "";

    World world = before.world;
    world.answers = after.world.answers;
    if (world != after.world || after.stack.size() > 2) return "nothing reaches the world through a cutscene";
    const auto* dialogue = before.stack.top_if<screens::Dialogue>();
    if (dialogue == nullptr) return "";
    const bool is_over = after.stack.top_is<screens::Play>();
    const bool can_hear = dialogue->line > 0 || dialogue->shown_for >= screens::Dialogue::input_lock_ticks;
    if (key.has(Button::cancel) && can_hear && !is_over) return "every talk can be skipped";
    return is_over && after.world.answers.count() != 1 ? "a talk ends with one answer to its choice" : "";
}

}  // namespace dusk

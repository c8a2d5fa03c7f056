#include "lessons/run.hpp"

#include "lessons/show_me.hpp"

namespace dusk::lessons {
namespace {

std::size_t first_played_in(const Lesson& lesson) {
    return static_cast<std::size_t>(std::ranges::find(lesson.steps, false, &Lesson::Step::is_page) -
                                    lesson.steps.begin());
}

}  // namespace

std::size_t LessonRun::Demonstration::move() const { return static_cast<std::size_t>(std::max(age, 0) / move_ticks); }

LessonRun::LessonRun(const Content& content, std::size_t which)
    : index(which), staged_step(first_played_in(lesson(content))), trial(staged(content)) {}

void LessonRun::play(const Content& content, Intent intent, Buttons pressed, Journal& journal) {
    const Lesson::Step& played = current(content);
    if (has_met_all(content)) {
        if (!is_frozen(content)) trial.tick(played, content.items, {}, {}, journal);
        // Whoever only watched needs longer to take it in.
        if (++pause >= (demonstration ? 2 : 1) * pause_ticks && (is_frozen(content) || !trial.yard.her.is_airborne()))
            go_on(content);
        return;
    }
    if (!demonstration) {
        trial.tick(played, content.items, intent, pressed, journal);
    } else if (++demonstration->age >= 0) {
        play_move(trial, played, content.items, demonstration->moves.at(demonstration->move()),
                  demonstration->age % move_ticks, journal);
    }
    check_goals(played, journal);
}

void LessonRun::check_goals(const Lesson::Step& played, Journal& journal) {
    if (played.is_flawed() && trial.meets(played.goals.back(), fault_held_for)) {
        goals_met = played.goals.size();
        journal.cue({.kind = CueKind::guard_break, .at = trial.yard.her.feet, .direction = trial.yard.her.facing});
    } else if (trial.meets(played.goals.at(goals_met), held_for)) {
        ++goals_met;
        held_for = 0;
        journal.cue({goals_met == played.goals.size() ? CueKind::results : CueKind::results_row});
    }
}

void LessonRun::help(const Content& content) {
    if (has_met_all(content)) return;
    const bool was_showing = demonstration.has_value();
    stage(content);
    const Lesson::Step& played = current(content);
    if (!played.is_flawed() || was_showing) return;
    std::vector<Buttons> moves = search_for(played.goals.back(), played, content.items).inputs;
    if (!moves.empty()) demonstration = {std::move(moves)};
}

void LessonRun::go_on(const Content& content) {
    ++step;
    if (!current(content).is_page()) stage(content);
}

void LessonRun::stage(const Content& content) {
    staged_step = step;
    trial = Trial(staged(content));
    goals_met = 0;
    held_for = fault_held_for = pause = 0;
    demonstration.reset();
    ++stagings;
}

}  // namespace dusk::lessons

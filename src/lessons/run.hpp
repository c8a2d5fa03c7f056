// How far a learner has got in a lesson.
#pragma once

#include "lessons/trial.hpp"

namespace dusk::lessons {

struct LessonRun {
    static constexpr int pause_ticks = 60;  // after the last goal, and before a demonstration

    /// "Show me", while it plays.
    struct Demonstration {
        std::vector<Buttons> moves;
        int age = -pause_ticks;

        /// An index into `moves`.
        std::size_t move() const;
        bool operator==(const Demonstration&) const = default;
    };

    LessonRun(const Content& content, std::size_t which);

    const Lesson& lesson(const Content& content) const { return content.lessons.at(index); }
    const Lesson::Step& current(const Content& content) const { return lesson(content).steps.at(step); }
    /// The step whose yard is shown: this one, or on a page the last that was played.
    const Lesson::Step& staged(const Content& content) const { return lesson(content).steps.at(staged_step); }
    bool is_done(const Content& content) const { return current(content).kind == Lesson::Step::Kind::summary; }
    /// The fault has happened, and the yard stands still.
    bool is_frozen(const Content& content) const { return staged(content).is_flawed() && has_met_all(content); }
    bool has_met_all(const Content& content) const { return goals_met == staged(content).goals.size(); }

    /// One tick of a step that is played. It goes on to the next by itself.
    void play(const Content& content, Intent intent, Buttons pressed, Journal& journal);
    /// Sets up the yard again. In a flawed version, it then plays the shortest way to the fault.
    void help(const Content& content);
    /// Turns from a page to the next step.
    void go_on(const Content& content);
    /// A step that was played is not gone back to.
    bool can_go_back(const Content& content) const { return step > 0 && lesson(content).steps[step - 1].is_page(); }

    bool operator==(const LessonRun&) const = default;

    std::size_t index;
    std::size_t step = 0;
    std::size_t staged_step;
    Trial trial;
    std::size_t goals_met = 0;
    int held_for = 0;        // towards the next goal
    int fault_held_for = 0;  // and towards the fault, which does not wait its turn
    int pause = 0;
    int stagings = 0;  // goes up whenever the yard is set up, which is when the picture cuts
    std::optional<Demonstration> demonstration;

private:
    void stage(const Content& content);
    void check_goals(const Lesson::Step& played, Journal& journal);
};

}  // namespace dusk::lessons

// A version at work in the yard. It is a value, so a search can try every input on copies of it.
#pragma once

#include "game/content.hpp"
#include "lessons/version.hpp"
#include "lessons/yard.hpp"

namespace dusk::lessons {

struct Trial {
    explicit Trial(const Lesson::Step& step);

    /// It hears only the buttons that the step has.
    void tick(const Lesson::Step& step, const Items& items, Intent intent, Buttons presses, Journal& journal);
    /// Counts this tick towards the goal, in `held_for`, and says whether that is long enough.
    bool meets(const Lesson::Goal& goal, int& held_for) const;

    bool operator==(const Trial&) const = default;

    Version version;
    Yard yard;
    PouchData pouch;
    // In this tick.
    Buttons pressed;
    Reports reports;

private:
    void work_menus(const Items& items, Journal& journal);
};

}  // namespace dusk::lessons

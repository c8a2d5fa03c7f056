// Between the raw buttons and the screens: what has to be remembered about buttons from one tick to the next.
#pragma once

#include "game/input.hpp"
#include "game/tuning.hpp"

namespace dusk {

class Controls {
public:
    /// Takes this tick's input, and returns the presses to offer. In a menu, a held direction repeats.
    Buttons read(Input input, bool in_menu, const Tuning& tuning);
    Intent intent(bool is_defending) const;
    /// The screen has changed, so whatever is down now counts for nothing until it is pressed again.
    void wait_for_fresh_presses() { stale_ = held_; }

    bool operator==(const Controls&) const = default;

private:
    void choose_direction(Buttons pressed);
    Buttons repeats(Buttons pressed, const Tuning& tuning);

    Buttons held_;
    Buttons stale_;
    Buttons held_from_play_;  // pressed outside any menu, and not let go since
    int direction_ = 0;
    int repeat_in_ = 0;
};

}  // namespace dusk

#include "screens/controls.hpp"

namespace dusk {
namespace {

constexpr Buttons arrows{Button::left, Button::right, Button::up, Button::down};

}  // namespace

Buttons Controls::read(Input input, bool in_menu, const Tuning& tuning) {
    const Buttons pressed = input.presses_after(held_);
    held_ = input.down();
    stale_ = (stale_ & held_) - pressed;
    held_from_play_ = in_menu ? (held_from_play_ & held_) - pressed : (held_from_play_ & held_) | pressed;
    choose_direction(pressed);
    return in_menu ? pressed | repeats(pressed, tuning) : pressed;
}

void Controls::choose_direction(Buttons pressed) {
    if (!held_.has(Button::left) || !held_.has(Button::right)) {
        direction_ = direction_in(held_);
    } else if (pressed.has(Button::left) || pressed.has(Button::right)) {
        direction_ = direction_in(pressed);  // the later press wins, and two at once cancel out
    }
}

Buttons Controls::repeats(Buttons pressed, const Tuning& tuning) {
    const Buttons held_arrows = (held_ & arrows) - stale_;
    if (!held_arrows.any() || (pressed & arrows).any()) {
        repeat_in_ = tuning.menus.repeat_delay;
        return {};
    }
    if (--repeat_in_ > 0) return {};
    repeat_in_ = tuning.menus.repeat_every;
    return held_arrows;
}

// Only Play and Lesson ask. Left, right, down and run carry on into them, even when stale.
// Jump and defend that were held all through a menu keep up the jump or the guard, and start neither.
Intent Controls::intent(bool is_defending) const {
    const Buttons live = held_ - stale_;
    return {direction_, held_.has(Button::down), held_.has(Button::run), (live | held_from_play_).has(Button::jump),
            (is_defending ? live | held_from_play_ : live).has(Button::defend)};
}

}  // namespace dusk

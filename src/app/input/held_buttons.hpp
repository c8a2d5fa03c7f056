#pragma once

#include <map>

#include "game/input.hpp"

namespace dusk {

/// A key, or one button or direction of one gamepad.
struct Control {
    static constexpr int keyboard = -1;

    int device = keyboard;
    int number = 0;

    auto operator<=>(const Control&) const = default;
};

/// What the player is holding down, on any device, as the input of the next tick.
class HeldButtons {
public:
    /// With always-run, she walks for this long first, so that a small step is still possible.
    static constexpr int ticks_before_running = 20;

    /// It holds these buttons until it is released, even if it is rebound meanwhile.
    void press(Control control, Buttons buttons);
    void release(Control control) { down_.erase(control); }
    bool holds(Control control) const { return down_.contains(control); }
    void release_device(int device);
    void release_all() { *this = {}; }

    /// A press that no key made.
    void tap(Button button) { pressed_.add(button); }
    bool has_pressed(Button button) const { return pressed_.has(button); }
    void forget_presses() {
        pressed_ = {};
        pointer_.reset();
    }
    /// Not between a click and its tick, or the click would land on something else.
    void point(Pointer pointer);

    bool is_idle() const { return !(held() | pressed_).any() && !(pointer_ && pointer_->value); }
    /// Once a tick: what is down, and what went down since the last one, however briefly.
    Input take_input(bool always_run = false);

private:
    Buttons held() const;

    std::map<Control, Buttons> down_;
    Buttons pressed_;
    std::optional<Pointer> pointer_;
    int ticks_walked_ = 0;
};

}  // namespace dusk

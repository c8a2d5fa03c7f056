#include "app/input/held_buttons.hpp"

#include <utility>

namespace dusk {

void HeldButtons::press(Control control, Buttons buttons) {
    down_[control] = buttons;
    pressed_ = pressed_ | buttons;
}

void HeldButtons::release_device(int device) {
    std::erase_if(down_, [device](const auto& entry) { return entry.first.device == device; });
}

void HeldButtons::point(Pointer pointer) {
    const bool has_clicked = pointer_ && (pointer_->value || has_pressed(Button::confirm));
    if (!has_clicked || pointer.value) pointer_ = pointer;
}

Input HeldButtons::take_input(bool always_run) {
    Input input{held() | pressed_, std::exchange(pressed_, {}), std::exchange(pointer_, {})};
    // Run is let go while defend is held, because she cannot raise her shield at a run.
    const bool is_walking =
        (input.held & Buttons{Button::left, Button::right}).any() && !input.held.has(Button::defend);
    ticks_walked_ = is_walking ? ticks_walked_ + 1 : 0;
    if (always_run && ticks_walked_ > ticks_before_running) input.held.add(Button::run);
    return input;
}

Buttons HeldButtons::held() const {
    Buttons all;
    for (const auto& [control, buttons] : down_) all = all | buttons;
    return all;
}

}  // namespace dusk

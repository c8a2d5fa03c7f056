// Short ways of writing an Input.
#pragma once

#include "game/input.hpp"

namespace dusk {

inline Input hold(Buttons buttons) { return {.held = buttons}; }
inline Input tap(Button button) { return {.pressed = {button}}; }
inline Input operator|(Input one, Input other) { return {one.held | other.held, one.pressed | other.pressed}; }

/// 1 is right, -1 is left and 0 is neither.
inline Input towards(int side, bool runs = false) {
    if (side == 0) return {};
    return hold({side > 0 ? Button::right : Button::left}) | (runs ? hold({Button::run}) : Input{});
}

}  // namespace dusk

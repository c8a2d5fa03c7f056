#pragma once

#include <SDL_scancode.h>

#include <algorithm>
#include <array>

#include "view/inspector/inspector_control.hpp"

namespace dusk {

struct InspectorKey {
    SDL_Scancode key;
    InspectorControl control;
    bool repeats = false;  // while it is held
};

/// None of these can be bound to a button. F3, which picks, is not here: a player's settings may have it bound.
inline constexpr std::array<InspectorKey, 8> inspector_keys{{
    {SDL_SCANCODE_F1, InspectorControl::toggle},
    {SDL_SCANCODE_F2, InspectorControl::boxes},
    {SDL_SCANCODE_F5, InspectorControl::freeze},
    {SDL_SCANCODE_F6, InspectorControl::back, true},
    {SDL_SCANCODE_F7, InspectorControl::forward, true},
    {SDL_SCANCODE_F8, InspectorControl::slow},
    {SDL_SCANCODE_F9, InspectorControl::save},
    {SDL_SCANCODE_BACKSPACE, InspectorControl::rewind},
}};

/// Null if it is none of them.
inline const InspectorKey* find_inspector_key(SDL_Scancode key) {
    const auto found = std::ranges::find(inspector_keys, key, &InspectorKey::key);
    return found != inspector_keys.end() ? &*found : nullptr;
}

}  // namespace dusk

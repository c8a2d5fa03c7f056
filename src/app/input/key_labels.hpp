// What keys are called: in prompts, and in the settings file.
#pragma once

#include "app/input/bindings.hpp"
#include "content/text.hpp"
#include "view/key_names.hpp"

namespace dusk {

/// What is printed on each button's keys, in the player's layout. With no window open, in the US layout.
KeyNames name_the_keys(const Bindings& bindings, const Text& text);

/// The same on every layout: what a US keyboard has in that place.
std::string name_of_place(SDL_Scancode key);
/// In any letter case. SDL_SCANCODE_UNKNOWN if there is none.
SDL_Scancode place_called(const std::string& name);

}  // namespace dusk

// What counts as a key. Most are known by their place, so that WASD is the same shape on every layout. Those that mean
// something by name, such as Esc, are wherever the system says that they are. Mouse buttons count too.
#pragma once

#include <SDL_keyboard.h>
#include <SDL_mouse.h>

#include <bit>

namespace dusk {

SDL_Scancode key_of(const SDL_Keysym& pressed);
bool goes_by_name(SDL_Scancode key);

inline constexpr int mouse_buttons = SDL_BUTTON_X2;
/// They are numbered after the keyboard's last place.
constexpr SDL_Scancode mouse_key(int button) {
    return button <= mouse_buttons ? std::bit_cast<SDL_Scancode>(SDL_NUM_SCANCODES + button) : SDL_SCANCODE_UNKNOWN;
}
inline constexpr SDL_Scancode left_click = mouse_key(SDL_BUTTON_LEFT);
inline constexpr SDL_Scancode right_click = mouse_key(SDL_BUTTON_RIGHT);

}  // namespace dusk

#include "app/input/keys.hpp"

namespace dusk {
namespace {

/// The usual place of a key that types no letter. SDL_SCANCODE_UNKNOWN for any other.
SDL_Scancode usual_place(SDL_Keycode name) {
    switch (name) {
        case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
        case SDLK_RETURN: return SDL_SCANCODE_RETURN;
        case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
        case SDLK_DELETE: return SDL_SCANCODE_DELETE;
        default:
            if ((name & SDLK_SCANCODE_MASK) == 0) return SDL_SCANCODE_UNKNOWN;
            return static_cast<SDL_Scancode>(name & ~SDLK_SCANCODE_MASK);
    }
}

}  // namespace

bool goes_by_name(SDL_Scancode key) {
    const bool is_arrow = key >= SDL_SCANCODE_RIGHT && key <= SDL_SCANCODE_UP;
    const bool is_function_key = key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12;
    return is_arrow || is_function_key || key == SDL_SCANCODE_ESCAPE || key == SDL_SCANCODE_RETURN ||
           key == SDL_SCANCODE_KP_ENTER || key == SDL_SCANCODE_BACKSPACE || key == SDL_SCANCODE_DELETE;
}

// It goes both ways: where Esc and Caps Lock are swapped, the key in the corner must not pause.
SDL_Scancode key_of(const SDL_Keysym& pressed) {
    const SDL_Scancode named = usual_place(pressed.sym);
    const bool has_a_name = pressed.sym != SDLK_UNKNOWN;
    return has_a_name && (goes_by_name(named) || goes_by_name(pressed.scancode)) ? named : pressed.scancode;
}

}  // namespace dusk

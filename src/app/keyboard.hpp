#pragma once

#include <SDL_scancode.h>

#include <bitset>

#include "content/text.hpp"
#include "game/input.hpp"
#include "view/key_names.hpp"

namespace dusk {

/// Turns keys into buttons. Keys are known by their place, so that WASD is the same shape on every layout.
class Keyboard {
public:
    /// Not for the system's repeats: the menus repeat directions by themselves.
    void press(SDL_Scancode key);
    void release(SDL_Scancode key) { down_.reset(key); }
    /// A press that no key made.
    void press(Button button) { pressed_.add(button); }
    void forget_presses() { pressed_ = {}; }
    void release_all() { *this = {}; }

    bool is_idle() const { return !(held() | pressed_).any(); }
    /// What is down, and what went down since this was last called, however briefly.
    Input take_input();

private:
    Buttons held() const;

    std::bitset<SDL_NUM_SCANCODES> down_;
    Buttons pressed_;
};

/// What is printed on each button's keys, in the player's layout. With no window open, in the US layout.
KeyNames name_the_keys(const Text& text);

}  // namespace dusk

// What a screen says about itself. The controls, the view and the audio ask this, and not which screen it is.
#pragma once

#include <cstdint>

#include "game/required.hpp"

namespace dusk::screens {

/// The picture behind a screen. `beneath` keeps that of the screen under it.
enum class Backdrop : std::uint8_t { beneath, world, title, ending, lesson };

/// Each screen has a `static constexpr Traits traits`, of its own or from its parent.
struct Traits {
    /// The world stands still and the HUD is hidden. There is no fight to pause when the window loses the focus.
    Required<bool> covers_world;
    /// The arrows, Enter and Esc work whatever is bound to them, and a held direction repeats.
    Required<bool> takes_menu_keys;
    Required<bool> dulls_music;
    /// Prompts name the keyboard's keys, even while a gamepad is in use.
    Required<bool> shows_keyboard;
    Required<Backdrop> backdrop;
    /// The camera, the people and the weather carry on, though the world stands still.
    bool is_cutscene = false;
};

/// For a screen in which a hero is played.
constexpr Traits playing_in(Backdrop backdrop) {
    return {.covers_world = false,
            .takes_menu_keys = false,
            .dulls_music = false,
            .shows_keyboard = false,
            .backdrop = backdrop};
}

constexpr Traits menu_over(Backdrop backdrop) {
    return {.covers_world = true,
            .takes_menu_keys = true,
            .dulls_music = false,
            .shows_keyboard = false,
            .backdrop = backdrop};
}

constexpr Traits dulling_music(Traits traits) {
    traits.dulls_music = true;
    return traits;
}

constexpr Traits showing_keyboard(Traits traits) {
    traits.shows_keyboard = true;
    return traits;
}

constexpr Traits as_a_cutscene(Traits traits) {
    traits.is_cutscene = true;
    return traits;
}

}  // namespace dusk::screens

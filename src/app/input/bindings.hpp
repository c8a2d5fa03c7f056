// Which keys press which buttons. keys.hpp says what counts as a key.
#pragma once

#include <SDL_scancode.h>

#include <optional>
#include <vector>

#include "game/input.hpp"

namespace dusk {

/// Every button always has a key, and no key presses two buttons that count at the same time. Whatever is bound, the
/// arrows, Enter, Esc and the mouse work the menus and Esc pauses, so nobody can lock themselves out.
class Bindings {
public:
    using Keys = std::vector<SDL_Scancode>;
    static constexpr std::size_t slots = 3;

    enum class Answer : std::uint8_t { done, reserved, last_key };

    /// The default keys.
    Bindings();

    /// The first is the one that prompts show.
    const Keys& keys_of(Button button) const { return keys_.at(static_cast<std::size_t>(button)); }
    Buttons buttons_of(SDL_Scancode key, bool in_menu) const;

    /// A rival that had the key gets the slot's old key in exchange. Unless the answer is `done`, nothing changes.
    Answer bind(Button button, std::size_t slot, SDL_Scancode key);
    Answer clear(Button button, std::size_t slot);

    // For a settings file, which is checked once all of it has been read.
    void set(Button button, Keys keys) { of(button) = std::move(keys); }
    static bool is_reserved(SDL_Scancode key, Button button);
    /// Another button that has this key, and counts at the same time.
    std::optional<Button> rival_for(SDL_Scancode key, Button button) const;
    /// Gives up the keys that rivals have. If that leaves none, it takes the first key that nothing uses.
    void give_way(Button button);

    bool operator==(const Bindings&) const = default;

private:
    Keys& of(Button button) { return keys_.at(static_cast<std::size_t>(button)); }
    bool has(Button button, SDL_Scancode key) const;
    void exchange(Button button, SDL_Scancode taken, std::optional<SDL_Scancode> offered);

    std::array<Keys, all_buttons.size()> keys_;
};

}  // namespace dusk

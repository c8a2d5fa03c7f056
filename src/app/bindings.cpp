#include "app/bindings.hpp"

#include <algorithm>

namespace dusk {
namespace {

constexpr Buttons only_in_menus{Button::up, Button::confirm, Button::cancel};
constexpr Buttons in_menus = only_in_menus | Buttons{Button::left, Button::right, Button::down, Button::bag};

/// The inspector's, the window's, and the one that clears a slot.
constexpr std::array tool_keys{SDL_SCANCODE_F1,        SDL_SCANCODE_F2,    SDL_SCANCODE_F5, SDL_SCANCODE_F6,
                               SDL_SCANCODE_F7,        SDL_SCANCODE_F8,    SDL_SCANCODE_F9, SDL_SCANCODE_F11,
                               SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_DELETE};

bool count_together(Button one, Button other) {
    return (in_menus.has(one) && in_menus.has(other)) || (!only_in_menus.has(one) && !only_in_menus.has(other));
}

Buttons always_in_menus(SDL_Scancode key) {
    switch (key) {
        case SDL_SCANCODE_LEFT: return {Button::left};
        case SDL_SCANCODE_RIGHT: return {Button::right};
        case SDL_SCANCODE_UP: return {Button::up};
        case SDL_SCANCODE_DOWN: return {Button::down};
        case SDL_SCANCODE_RETURN: return {Button::confirm};
        case SDL_SCANCODE_ESCAPE: return {Button::pause, Button::cancel};
        default: return {};
    }
}

}  // namespace

Bindings::Bindings() {
    set(Button::left, {SDL_SCANCODE_A, SDL_SCANCODE_LEFT});
    set(Button::right, {SDL_SCANCODE_D, SDL_SCANCODE_RIGHT});
    set(Button::up, {SDL_SCANCODE_W, SDL_SCANCODE_UP});
    set(Button::down, {SDL_SCANCODE_S, SDL_SCANCODE_DOWN});
    set(Button::run, {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT});
    set(Button::jump, {SDL_SCANCODE_SPACE, SDL_SCANCODE_W, SDL_SCANCODE_UP});
    set(Button::attack, {SDL_SCANCODE_J, SDL_SCANCODE_X});
    set(Button::defend, {SDL_SCANCODE_K, SDL_SCANCODE_C});
    set(Button::shoot, {SDL_SCANCODE_L, SDL_SCANCODE_V});
    set(Button::reload, {SDL_SCANCODE_R});
    set(Button::dodge, {SDL_SCANCODE_I, SDL_SCANCODE_Z});
    set(Button::item, {SDL_SCANCODE_U});
    set(Button::next_item, {SDL_SCANCODE_O});
    set(Button::bag, {SDL_SCANCODE_B});
    set(Button::pause, {SDL_SCANCODE_ESCAPE});
    set(Button::confirm, {SDL_SCANCODE_J, SDL_SCANCODE_X, SDL_SCANCODE_RETURN});
    set(Button::cancel, {SDL_SCANCODE_K, SDL_SCANCODE_C, SDL_SCANCODE_ESCAPE});
}

bool Bindings::has(Button button, SDL_Scancode key) const { return std::ranges::count(keys_of(button), key) > 0; }

Buttons Bindings::buttons_of(SDL_Scancode key, bool in_menu) const {
    Buttons buttons = in_menu || key == SDL_SCANCODE_ESCAPE ? always_in_menus(key) : Buttons{};
    for (const Button button : all_buttons) {
        if (has(button, key)) buttons.add(button);
    }
    return buttons;
}

bool Bindings::is_reserved(SDL_Scancode key, Button button) {
    if (key == SDL_SCANCODE_UNKNOWN || std::ranges::count(tool_keys, key) > 0) return true;
    const Buttons fixed = always_in_menus(key);
    return fixed.any() && !fixed.has(button) && (in_menus.has(button) || key == SDL_SCANCODE_ESCAPE);
}

std::optional<Button> Bindings::rival_for(SDL_Scancode key, Button button) const {
    for (const Button other : all_buttons) {
        if (other != button && count_together(other, button) && has(other, key)) return other;
    }
    return std::nullopt;
}

Bindings::Answer Bindings::bind(Button button, std::size_t slot, SDL_Scancode key) {
    if (is_reserved(key, button)) return Answer::reserved;
    Bindings trial = *this;
    Keys& keys = trial.of(button);
    const auto old = slot < keys.size() ? std::optional(keys[slot]) : std::nullopt;
    if (old) {
        std::ranges::replace(keys, key, *old);
        keys[slot] = key;
    } else if (!has(button, key)) {
        keys.push_back(key);
    }
    while (const auto rival = trial.rival_for(key, button)) {
        trial.exchange(*rival, key, old);
        if (trial.keys_of(*rival).empty()) return Answer::last_key;
    }
    *this = trial;
    return Answer::done;
}

void Bindings::exchange(Button button, SDL_Scancode taken, std::optional<SDL_Scancode> offered) {
    if (offered && !is_reserved(*offered, button) && !has(button, *offered) && !rival_for(*offered, button)) {
        std::ranges::replace(of(button), taken, *offered);
    } else {
        std::erase(of(button), taken);
    }
}

Bindings::Answer Bindings::clear(Button button, std::size_t slot) {
    Keys& keys = of(button);
    if (slot >= keys.size()) return Answer::done;
    if (keys.size() == 1) return Answer::last_key;
    keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(slot));
    return Answer::done;
}

}  // namespace dusk

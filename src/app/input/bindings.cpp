#include "app/input/bindings.hpp"

#include <algorithm>

#include "app/input/default_controls.hpp"
#include "app/input/inspector_keys.hpp"
#include "app/input/keys.hpp"

namespace dusk {
namespace {

/// F11 is the window's, and Delete clears a slot.
bool is_tool_key(SDL_Scancode key) {
    return find_inspector_key(key) != nullptr || key == SDL_SCANCODE_F11 || key == SDL_SCANCODE_DELETE;
}

bool count_together(Button one, Button other) {
    const UsedIn first = row_of(one).used_in;
    const UsedIn second = row_of(other).used_in;
    return first == second || first == UsedIn::both || second == UsedIn::both;
}

Buttons always_in_menus(SDL_Scancode key) {
    if (key == left_click) return {Button::confirm};
    if (key == right_click) return {Button::cancel};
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
    for (const DefaultControls& row : default_controls) {
        of(row.button).assign(row.keys.begin(), row.keys.end());
        std::erase(of(row.button), SDL_SCANCODE_UNKNOWN);
    }
}

bool Bindings::has(Button button, SDL_Scancode key) const { return std::ranges::count(keys_of(button), key) > 0; }

Buttons Bindings::buttons_of(SDL_Scancode key, bool in_menu) const {
    Buttons buttons = in_menu || key == SDL_SCANCODE_ESCAPE ? always_in_menus(key) : Buttons{};
    for (const Button button : all_buttons) {
        if (has(button, key)) buttons.add(button);
    }
    // The keypad's Enter is not reserved, because a player may have given it another job in the menus.
    if (in_menu && key == SDL_SCANCODE_KP_ENTER && !rival_for(key, Button::confirm)) buttons.add(Button::confirm);
    return buttons;
}

bool Bindings::is_reserved(SDL_Scancode key, Button button) {
    if (key == SDL_SCANCODE_UNKNOWN || is_tool_key(key)) return true;
    const Buttons fixed = always_in_menus(key);
    return fixed.any() && !fixed.has(button) && (row_of(button).used_in != UsedIn::play || key == SDL_SCANCODE_ESCAPE);
}

std::optional<Button> Bindings::rival_for(SDL_Scancode key, Button button) const {
    for (const Button other : all_buttons) {
        if (other != button && count_together(other, button) && has(other, key)) return other;
    }
    return std::nullopt;
}

void Bindings::give_way(Button button) {
    Keys& keys = of(button);
    std::erase_if(keys, [&](SDL_Scancode key) { return rival_for(key, button).has_value(); });
    for (int number = SDL_SCANCODE_A; keys.empty() && number < SDL_NUM_SCANCODES; ++number) {
        const auto key = static_cast<SDL_Scancode>(number);
        if (!is_reserved(key, button) && !buttons_of(key, true).any()) keys.push_back(key);
    }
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

#include "app/keyboard.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <cctype>
#include <utility>

namespace dusk {
namespace {

struct Binding {
    SDL_Scancode key;
    Buttons buttons;
};

/// A prompt shows the first key here that presses its button.
constexpr auto bindings = std::to_array<Binding>({
    {SDL_SCANCODE_SPACE, {Button::jump}},
    {SDL_SCANCODE_A, {Button::left}},
    {SDL_SCANCODE_D, {Button::right}},
    {SDL_SCANCODE_W, {Button::up, Button::jump}},
    {SDL_SCANCODE_S, {Button::down}},
    {SDL_SCANCODE_LSHIFT, {Button::run}},
    {SDL_SCANCODE_J, {Button::attack, Button::confirm}},
    {SDL_SCANCODE_K, {Button::defend, Button::cancel}},
    {SDL_SCANCODE_L, {Button::shoot}},
    {SDL_SCANCODE_I, {Button::dodge}},
    {SDL_SCANCODE_R, {Button::reload}},
    {SDL_SCANCODE_U, {Button::item}},
    {SDL_SCANCODE_O, {Button::next_item}},
    {SDL_SCANCODE_B, {Button::bag}},

    {SDL_SCANCODE_LEFT, {Button::left}},
    {SDL_SCANCODE_RIGHT, {Button::right}},
    {SDL_SCANCODE_UP, {Button::up, Button::jump}},
    {SDL_SCANCODE_DOWN, {Button::down}},
    {SDL_SCANCODE_RSHIFT, {Button::run}},
    {SDL_SCANCODE_X, {Button::attack, Button::confirm}},
    {SDL_SCANCODE_C, {Button::defend, Button::cancel}},
    {SDL_SCANCODE_V, {Button::shoot}},
    {SDL_SCANCODE_Z, {Button::dodge}},

    {SDL_SCANCODE_RETURN, {Button::confirm}},
    {SDL_SCANCODE_ESCAPE, {Button::pause, Button::cancel}},
});

/// The font has only ASCII, so a key with any other letter on it goes by the name of its place.
std::string printed_on(SDL_Scancode key, const Text& text) {
    std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    const auto is_ascii = [](unsigned char letter) { return letter < 0x80; };
    if (name.empty() || !std::ranges::all_of(name, is_ascii)) name = SDL_GetScancodeName(key);

    std::string entry = "keys." + name;
    std::ranges::transform(entry, entry.begin(),
                           [](unsigned char letter) { return letter == ' ' ? '_' : std::tolower(letter); });
    return text.has(entry) ? text[entry] : name;
}

}  // namespace

void Keyboard::press(SDL_Scancode key) {
    down_.set(key);
    for (const Binding& binding : bindings) {
        if (binding.key == key) pressed_ = pressed_ | binding.buttons;
    }
}

Input Keyboard::take_input() { return {held() | pressed_, std::exchange(pressed_, {})}; }

Buttons Keyboard::held() const {
    Buttons buttons;
    for (const Binding& binding : bindings) {
        if (down_.test(binding.key)) buttons = buttons | binding.buttons;
    }
    return buttons;
}

KeyNames name_the_keys(const Text& text) {
    KeyNames all;
    for (const Binding& binding : bindings) {
        const std::string name = printed_on(binding.key, text);
        for (const Button button : all_buttons) {
            std::vector<std::string>& names = all[std::string(name_of(button))];
            if (binding.buttons.has(button) && std::ranges::count(names, name) == 0) names.push_back(name);
        }
    }
    return all;
}

}  // namespace dusk

#include "app/key_labels.hpp"

#include <SDL_keyboard.h>

#include <algorithm>

#include "app/keys.hpp"
#include "content/strings.hpp"

namespace dusk {
namespace {

constexpr std::array<const char*, mouse_buttons> mouse_names{"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4",
                                                             "Mouse 5"};

bool is_on_the_mouse(SDL_Scancode key) { return key >= left_click; }

/// The font has only ASCII, so a key with any other letter on it goes by the name of its place.
std::string printed_on(SDL_Scancode key, const Text& text) {
    std::string name = is_on_the_mouse(key) || goes_by_name(key) ? "" : SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    const auto is_ascii = [](unsigned char letter) { return letter < 0x80; };
    if (name.empty() || !std::ranges::all_of(name, is_ascii)) name = name_of_place(key);

    std::string entry = "keys." + lower_case(name);
    std::ranges::replace(entry, ' ', '_');
    return text.has(entry) ? text[entry] : name;
}

}  // namespace

KeyNames name_the_keys(const Bindings& bindings, const Text& text) {
    KeyNames all;
    for (const Button button : all_buttons) {
        std::vector<std::string>& names = all[std::string(name_of(button))];
        for (const SDL_Scancode key : bindings.keys_of(button)) names.push_back(printed_on(key, text));
    }
    return all;
}

// SDL has no name for some keys of European and Asian keyboards, and one name for two others.
std::string name_of_place(SDL_Scancode key) {
    if (is_on_the_mouse(key)) return mouse_names.at(key - left_click);
    const char* name = SDL_GetScancodeName(key);
    return SDL_GetScancodeFromName(name) == key ? name : "Key " + std::to_string(key);
}

SDL_Scancode place_called(const std::string& name) {
    for (int button = 1; button <= mouse_buttons; ++button) {
        if (lower_case(name) == lower_case(mouse_names.at(button - 1))) return mouse_key(button);
    }
    for (int number = 1; number < SDL_NUM_SCANCODES; ++number) {
        const auto key = static_cast<SDL_Scancode>(number);
        if (name == "Key " + std::to_string(number)) return key;
    }
    return SDL_GetScancodeFromName(name.c_str());
}

}  // namespace dusk

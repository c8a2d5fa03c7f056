#include "app/input/key_labels.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <map>

#include "app/input/keys.hpp"
#include "content/strings.hpp"
#include "content/utf8.hpp"
#include "view/paint/packaged_font.hpp"

namespace dusk {
namespace {

constexpr std::array<const char*, mouse_buttons> mouse_names{"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse 4",
                                                             "Mouse 5"};

bool is_on_the_mouse(SDL_Scancode key) { return key >= left_click; }

/// SDL makes capitals only of ASCII, but a key has one printed on it in Latin-1 and Cyrillic too.
SDL_Keycode as_printed(SDL_Keycode key) {
    if (key >= 0x450 && key <= 0x45f) return key - 0x50;
    const bool is_small = (key >= 0xe0 && key <= 0xfe && key != 0xf7) || (key >= 0x430 && key <= 0x44f);
    return is_small ? key - 0x20 : key;
}

bool can_be_drawn(std::string_view key_name) {
    static std::map<char32_t, bool> known;  // a menu names the keys for every frame, and the font is slow to open
    if (is_ascii(key_name)) return true;
    const auto [letter, is_new] = known.try_emplace(first_character(key_name));
    if (is_new) letter->second = PackagedFont::has(letter->first);
    return letter->second;
}

/// A letter that cannot be drawn gives way to the name of its key's place.
std::string printed_on(SDL_Scancode key, const Text& text) {
    std::string name =
        is_on_the_mouse(key) || goes_by_name(key) ? "" : SDL_GetKeyName(as_printed(SDL_GetKeyFromScancode(key)));
    if (name.empty() || !can_be_drawn(name)) name = name_of_place(key);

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

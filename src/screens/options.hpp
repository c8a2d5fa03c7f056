// Options, and the two screens for the keys.
#pragma once

#include "screens/menus.hpp"

namespace dusk::screens {

struct Keys;
struct Capture;

/// A row for each preference, one for the keys and one for the language.
/// Recordings know the rows by position, so new ones go last.
struct Options : Submenu {
    static constexpr auto entries =
        std::to_array<std::string_view>({"music", "effects", "fullscreen", "always_run", "shake", "flash", "speed",
                                         "damage", "keys", "whole_scale", "language"});
    static constexpr int keys_row = std::ranges::find(entries, "keys") - entries.begin();
    static constexpr int language_row = std::ranges::find(entries, "language") - entries.begin();

    Stay on(ScreenContext&, Pointed);
    Stay on(ScreenContext&, ArrowPressed);
    To<Push<Keys>> on(ScreenContext&, ConfirmPressed);
    static std::optional<Preference> preference_in(int row);
    std::optional<Preference> preference() const { return preference_in(selected); }
};

/// A row of slots for each button, and then one that resets them all.
struct Keys : Submenu {
    static constexpr Traits traits = showing_keyboard(Submenu::traits);
    static constexpr int slots = 3;
    static constexpr int reset_row = button_names.size();
    static constexpr int cells = slots * (reset_row + 1);
    int scrolled_to = 0;  // a row. The mouse leaves it alone, or the list would run away from under it.

    Stay on(ScreenContext&, ArrowPressed);
    To<Push<Capture>> on(ScreenContext&, ConfirmPressed);
    int row() const { return selected / slots; }
    int slot() const { return selected % slots; }
    std::optional<Button> button() const;
    bool operator==(const Keys&) const = default;
};

/// Waits for a key. Whoever owns the keyboard binds the next one to this slot, and then presses cancel.
struct Capture : Submenu {
    static constexpr Traits traits = showing_keyboard(Submenu::traits);
    Button button{};
    int slot = 0;

    bool operator==(const Capture&) const = default;
};

}  // namespace dusk::screens

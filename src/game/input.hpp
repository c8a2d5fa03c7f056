// All that a player can tell the game in one tick. A list of these is a replay.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "game/every.hpp"
#include "game/required.hpp"

namespace dusk {

enum class Button : std::uint8_t {
    left,
    right,
    up,
    down,
    run,
    jump,
    attack,
    defend,
    shoot,
    reload,
    dodge,
    item,
    next_item,
    bag,
    pause,
    confirm,
    cancel,
    count,  // not a button. A new one goes just above, because recordings know the Keys screen's rows by position.
};

/// Where a button means something. Two buttons may share a key only if they never count at the same time.
enum class UsedIn : std::uint8_t { play, menus, both };
/// Who acts on a press. Nobody does for a button that is only read while it is held.
enum class PressFor : std::uint8_t { screens, hero, nobody };

struct ButtonRow {
    Button button;
    std::string_view name;  // in scenarios, traces, settings and text keys
    UsedIn used_in;
    PressFor press_for;
    /// One key presses several buttons. The lowest is offered first, and one that changes the screen hides the rest.
    /// So Esc pauses before it cancels.
    Required<int> offer_order;
};

/// The default keys are in app/input/default_controls.hpp, because the game does not know SDL.
inline constexpr auto button_table = std::to_array<ButtonRow>({
    {Button::left, "left", UsedIn::both, PressFor::screens, 3},
    {Button::right, "right", UsedIn::both, PressFor::screens, 4},
    {Button::up, "up", UsedIn::menus, PressFor::screens, 5},
    {Button::down, "down", UsedIn::both, PressFor::screens, 6},
    {Button::run, "run", UsedIn::play, PressFor::nobody, 0},
    {Button::jump, "jump", UsedIn::play, PressFor::hero, 10},
    {Button::attack, "attack", UsedIn::play, PressFor::hero, 12},
    {Button::defend, "defend", UsedIn::play, PressFor::hero, 11},
    {Button::shoot, "shoot", UsedIn::play, PressFor::hero, 13},
    {Button::reload, "reload", UsedIn::play, PressFor::hero, 14},
    {Button::dodge, "dodge", UsedIn::play, PressFor::hero, 9},
    {Button::item, "item", UsedIn::play, PressFor::hero, 16},
    {Button::next_item, "next_item", UsedIn::play, PressFor::hero, 15},
    {Button::bag, "bag", UsedIn::both, PressFor::screens, 1},
    {Button::pause, "pause", UsedIn::play, PressFor::screens, 2},
    {Button::confirm, "confirm", UsedIn::menus, PressFor::screens, 8},
    {Button::cancel, "cancel", UsedIn::menus, PressFor::screens, 7},
});

inline constexpr auto all_buttons = every<Button, static_cast<std::size_t>(Button::count)>();

/// For a static_assert beside any table whose rows have a `button`.
constexpr bool has_a_row_for_each_button(const auto& table) {
    return std::ranges::equal(table, all_buttons, {}, [](const auto& row) { return row.button; });
}
static_assert(has_a_row_for_each_button(button_table), "give each Button a row in button_table, in the enum's order");

constexpr const ButtonRow& row_of(Button button) { return button_table.at(static_cast<std::size_t>(button)); }
constexpr std::string_view name_of(Button button) { return row_of(button).name; }

inline constexpr auto button_names = [] {
    std::array<std::string_view, all_buttons.size()> names{};
    std::ranges::transform(button_table, names.begin(), &ButtonRow::name);
    return names;
}();

class Buttons {
public:
    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) add(button);
    }

    constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr void add(Button button) { bits_ |= bit(button); }
    constexpr void remove(Button button) { bits_ &= ~bit(button); }

    constexpr Buttons operator|(Buttons other) const { return from_bits(bits_ | other.bits_); }
    constexpr Buttons operator&(Buttons other) const { return from_bits(bits_ & other.bits_); }
    constexpr Buttons operator-(Buttons other) const { return from_bits(bits_ & ~other.bits_); }
    bool operator==(const Buttons&) const = default;

private:
    static constexpr std::uint32_t bit(Button button) { return 1U << static_cast<unsigned>(button); }
    static constexpr Buttons from_bits(std::uint32_t bits) {
        Buttons buttons;
        buttons.bits_ = bits;
        return buttons;
    }

    static_assert(all_buttons.size() <= 32, "there are more buttons than bits: use a wider type");
    std::uint32_t bits_ = 0;
};

/// 1 for right, -1 for left, and 0 for both or neither.
constexpr int direction_in(Buttons buttons) {
    return (buttons.has(Button::right) ? 1 : 0) - (buttons.has(Button::left) ? 1 : 0);
}

/// The buttons whose row passes the test.
constexpr Buttons buttons_where(auto test) {
    Buttons buttons;
    for (const ButtonRow& row : button_table) {
        if (test(row)) buttons.add(row.button);
    }
    return buttons;
}

/// What the mouse has come onto in a menu. It is no place in the picture, so a recording outlives a new layout.
struct Pointer {
    int entry = 0;
    std::optional<int> value;  // of a slider that is clicked or dragged

    bool operator==(const Pointer&) const = default;
};

struct Input {
    Buttons held;
    Buttons pressed;  // since the last tick, so that a tap between two ticks is not lost. It counts as held too.
    std::optional<Pointer> pointer;

    Buttons down() const { return held | pressed; }
    /// A button that was up and is now held has been pressed too.
    Buttons presses_after(Buttons down_before) const { return pressed | (held - down_before); }

    bool operator==(const Input&) const = default;
};

/// The held buttons, as the hero reads them.
struct Intent {
    int direction = 0;
    bool down = false;
    bool run = false;
    bool jump = false;
    bool defend = false;

    bool operator==(const Intent&) const = default;
};

}  // namespace dusk

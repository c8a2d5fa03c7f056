// All that a player can tell the game in one tick. A list of these is a replay.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "game/every.hpp"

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
};
inline constexpr std::array<std::string_view, 17> button_names{
    "left",   "right", "up",   "down",      "run", "jump",  "attack",  "defend", "shoot",
    "reload", "dodge", "item", "next_item", "bag", "pause", "confirm", "cancel"};
constexpr std::string_view name_of(Button button) { return button_names.at(static_cast<std::size_t>(button)); }

inline constexpr auto all_buttons = every<Button, button_names.size()>();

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

    std::uint32_t bits_ = 0;
};

struct Input {
    Buttons held;
    Buttons pressed;  // since the last tick, so that a tap between two ticks is not lost. It counts as held too.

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

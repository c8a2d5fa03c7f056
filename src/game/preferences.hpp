// What the Options screen sets. They are a part of the game's value, so that a recording replays through that screen.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "game/every.hpp"

namespace dusk {

enum class Preference : std::uint8_t {
    music,
    effects,
    fullscreen,
    always_run,
    shake,
    flash,
    speed,
    damage,
    whole_scale
};

/// A switch is 0 or 1; the others are per cent.
struct PreferenceRange {
    std::string_view name;
    int least = 0;
    int most = 1;
    int step = 1;
    int usual = 0;

    constexpr bool is_switch() const { return most == 1; }
};

inline constexpr std::array<PreferenceRange, 9> preference_ranges{{
    {"music", 0, 100, 10, 100},
    {"effects", 0, 100, 10, 100},
    {"fullscreen", 0, 1, 1, 0},
    {"always_run", 0, 1, 1, 0},
    {"shake", 0, 1, 1, 1},
    {"flash", 0, 1, 1, 1},
    {"speed", 50, 100, 10, 100},
    {"damage", 0, 100, 25, 100},
    {"whole_scale", 0, 1, 1, 0},
}};
inline constexpr auto all_preferences = every<Preference, preference_ranges.size()>();

constexpr const PreferenceRange& range_of(Preference preference) {
    return preference_ranges.at(static_cast<std::size_t>(preference));
}

class Preferences {
public:
    constexpr Preferences() { std::ranges::transform(preference_ranges, values_.begin(), &PreferenceRange::usual); }

    constexpr int operator[](Preference preference) const { return values_.at(static_cast<std::size_t>(preference)); }
    constexpr bool is_on(Preference preference) const { return (*this)[preference] != 0; }
    /// Keeps it within its range.
    constexpr void set(Preference preference, int value) {
        const PreferenceRange& range = range_of(preference);
        values_.at(static_cast<std::size_t>(preference)) = std::clamp(value, range.least, range.most);
    }

    bool operator==(const Preferences&) const = default;

private:
    std::array<int, preference_ranges.size()> values_{};
};

}  // namespace dusk

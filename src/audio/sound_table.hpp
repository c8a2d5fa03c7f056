// Which sound each cue makes. How loud it is was settled when it was baked.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "game/cue.hpp"
#include "game/items/items.hpp"

namespace dusk {

enum class Track : std::uint8_t { title, road, night, boss };
inline constexpr std::array<std::string_view, 4> track_names{"title", "road", "night", "boss"};
inline constexpr auto all_tracks = every<Track, track_names.size()>();

enum class ComboHit : std::uint8_t { first, second, third };

struct Sound {
    CueKind kind{};
    std::string_view name;
    int takes = 1;  // what is heard often has several, so that it does not wear
    std::variant<std::monostate, ComboHit, EnemyKind, Move, ItemEffect> only_for;
};

std::span<const Sound> all_sounds();

/// The first row that fits the cue, or null.
const Sound* sound_for(const Cue& cue, const Items& items);

/// False for news about the whole game, which is heard in the middle wherever the camera is.
bool comes_from_a_place(CueKind kind);

}  // namespace dusk

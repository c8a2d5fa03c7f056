// Which sound each cue makes. How loud it is was settled when it was baked.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "game/cue.hpp"
#include "game/every.hpp"
#include "game/items/items.hpp"

namespace dusk {

/// `silence` comes last because it has no file, and so is in neither list.
enum class Track : std::uint8_t { title, road, night, boss, duel, parting, silence };
inline constexpr std::array<std::string_view, 6> track_names{"title", "road", "night", "boss", "duel", "parting"};
inline constexpr auto all_tracks = every<Track, track_names.size()>();
inline constexpr std::array tracks_that_rise{Track::road, Track::night, Track::boss, Track::duel};

std::optional<Track> find_track(std::string_view name);

/// The sounds of the table, of every enemy and object, and of the speakers. One may come twice.
std::vector<const Sound*> all_sounds();

/// The cue's own, or else that of the first row that fits it, or null.
const Sound* sound_for(const Cue& cue, const Items& items);

/// False for news about the whole game, which is heard in the middle wherever the camera is.
bool comes_from_a_place(CueKind kind);

}  // namespace dusk

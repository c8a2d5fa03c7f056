// Getting at the hero over steps, drops and planks. There is no map of the ways: he tries a few hops on a copy of
// his body, and takes the one that lands nearest to her.
#pragma once

#include <optional>

#include "game/tuning.hpp"
#include "game/world/body.hpp"

namespace dusk {

inline constexpr int longest_hop = 6 * tile_size;

/// Gives it this velocity. With no rise, that is a drop through a plank.
void take_off(Body& body, Vec launch);
/// Where it would come down, if that is safe.
std::optional<Vec> landing_of(Body body, Vec launch, const Terrain& terrain, const Tuning& tuning);
/// The launch that gets it nearest to `goal`, if any gets it nearer. `percent` lengthens the hops.
std::optional<Vec> best_hop(const Body& body, Vec goal, int percent, const Terrain& terrain, const Tuning& tuning);

}  // namespace dusk

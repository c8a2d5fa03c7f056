// Levels that a scenario makes for itself.
#pragma once

#include <string_view>

#include "game/world/level.hpp"

namespace dusk {

/// Adds one row, typed a character a tile. Throws a LineError if it does not fit those before it.
void add_map_row(Level& map, std::string_view row);
/// Throws a LineError unless she has a start, with room in it.
void check_map(const Level& map);

/// Where a scenario starts if it does not say.
Level flat_floor();

}  // namespace dusk

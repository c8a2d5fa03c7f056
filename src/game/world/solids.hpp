// How a solid that moves treats the bodies round it: the hero, enemies and loose objects.
#pragma once

#include "game/world/world.hpp"

namespace dusk {

/// Changes `solid` to `box`, whose leading edge is `step`, one pixel along one axis, further on. Bodies on top are
/// carried where there is room, and bodies in the way are pushed. If a living one has no room to be pushed, nothing
/// moves and it returns false.
bool step_solid(World& world, const Terrain& terrain, Solid& solid, const Box& box, Vec step);

}  // namespace dusk

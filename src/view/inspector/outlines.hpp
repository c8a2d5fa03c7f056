// Lines in the level that show what can be picked, and what is.
#pragma once

#include "game/world/world.hpp"
#include "view/inspector/overlay.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Dashes round each object that is an area, since many have no picture, and a line round each solid.
void draw_outlines(const Overlay& overlay, const World& world, const Viewpoint& viewpoint);

/// Brackets round the picked actor's body. If that is outside the picture, an arrow at the edge points to it.
void draw_pick_marker(const Overlay& overlay, Box body);

}  // namespace dusk

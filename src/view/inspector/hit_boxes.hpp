#pragma once

#include "game/world/world.hpp"
#include "view/inspector/overlay.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// What can be hit, what hits and what is solid, exactly as the simulation tests them.
void draw_boxes(const Overlay& overlay, const World& world, const Tuning& tuning, const Viewpoint& viewpoint);

}  // namespace dusk

// Which actor a key or a click picks.
#pragma once

#include "view/inspector/field.hpp"
#include "view/inspector/pick.hpp"

namespace dusk {

/// The hero, the actors in the picture from left to right, the level's flow, and round again.
/// `step` is 1 for the one after `current`, and -1 for the one before.
Pick step_pick(const World& world, const Viewpoint& viewpoint, Pick current, int step);

/// The owner of the tag at this pixel of the picture, or else the smallest thing there, or else the hero.
Pick pick_at(const World& world, const Viewpoint& viewpoint, std::span<const StateTag> tags, Vec point);

}  // namespace dusk

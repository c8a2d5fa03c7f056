// What the inspector draws in the level itself.
#pragma once

#include "game/world/world.hpp"
#include "view/inspector/overlay.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Her body, and those of the bandits who know that she is there, in pixels of the picture.
std::vector<Box> fighters_in(const World& world, const Viewpoint& viewpoint);

/// An enemy's state, over his head.
struct StateTag {
    std::string parent;  // the innermost
    std::string_view leaf;
    Box area;

    Colour colour;
};

/// Tags that would overlap are piled up.
std::vector<StateTag> place_tags(const Overlay& overlay, const World& world, const Viewpoint& viewpoint);
void draw_tag(const Overlay& overlay, const StateTag& tag);

/// What can be hit, and what hits, exactly as the simulation tests them.
void draw_boxes(const Overlay& overlay, const World& world, const Tuning& tuning, const Viewpoint& viewpoint);

}  // namespace dusk

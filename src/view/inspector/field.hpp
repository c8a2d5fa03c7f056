// The tags that the inspector hangs over the actors in the level.
#pragma once

#include "game/world/world.hpp"
#include "view/inspector/overlay.hpp"
#include "view/inspector/pick.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Her body, and those of the bandits who know that she is there, in pixels of the picture.
std::vector<Box> fighters_in(const World& world, const Viewpoint& viewpoint);

/// An actor's state, over its head.
struct StateTag {
    std::string parent;  // an enemy's innermost, or an object's kind
    std::string_view leaf;
    Box area;

    Colour colour;
    int id = 0;
    bool is_picked = false;
};

/// For each enemy, each object that is an area, and the picked one. Tags that would overlap are piled up.
std::vector<StateTag> place_tags(const Font& font, const Font& small_font, const World& world,
                                 const Viewpoint& viewpoint, Pick pick = {});
void draw_tag(const Overlay& overlay, const StateTag& tag);

}  // namespace dusk

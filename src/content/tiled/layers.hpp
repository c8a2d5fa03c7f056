// A map's layers, taken out of their groups.
#pragma once

#include <vector>

#include "content/tiled/warnings.hpp"
#include "game/world/level.hpp"

namespace dusk::tiled {

/// A layer, with what it inherits from the groups around it.
struct Layer {
    Element element;
    Vec offset;  // in px
    Decoration::Depth depth = Decoration::Depth::behind_actors;
    bool is_hidden = false;
};

/// Bottom to top. Hidden layers count, since designers hide them to work on others.
std::vector<Layer> read_layers(const Element& map, Warnings& warnings);

/// Warns of opacity, tint, parallax and blending on a layer or an object.
void warn_of_effects(const Element& element, Warnings& warnings);

}  // namespace dusk::tiled

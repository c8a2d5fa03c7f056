// What stands in a level: everything on its object layers.
#pragma once

#include <span>
#include <string>

#include "content/tiled/tiles.hpp"
#include "game/world/level.hpp"

namespace dusk::tiled {

/// A layer, with what it inherits from the groups around it.
struct Layer {
    Element element;
    Vec offset;  // in px
    Decoration::Depth depth = Decoration::Depth::behind_actors;
};

/// Adds the objects of `layers` to a level whose terrain has been read, since nobody may start inside rock.
void read_objects(const Element& map, std::span<const Layer> layers, const Tilesets& tilesets,
                  std::span<const std::string> item_ids, Level& level);

}  // namespace dusk::tiled

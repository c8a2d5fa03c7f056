// What stands in a level: everything on its object layers.
#pragma once

#include <span>
#include <string>

#include "content/tiled/map_object.hpp"

namespace dusk::tiled {

/// Adds the objects of `layers` to a level whose terrain has been read, since nobody may start inside rock.
void read_objects(const Element& map, std::span<const ObjectLayer> layers, std::span<const std::string> item_ids,
                  Level& level, Warnings& warnings);

}  // namespace dusk::tiled

// An infinite map has no edges, and a level needs them.
#pragma once

#include "content/tiled/map_object.hpp"
#include "content/tiled/tile_layers.hpp"

namespace dusk::tiled {

/// The tiles that the level covers: what is painted, the objects other than decorations, and some sky.
Box area_of_infinite_map(const Element& map, const TileLayers& terrain, std::span<const ObjectLayer> layers);

}  // namespace dusk::tiled

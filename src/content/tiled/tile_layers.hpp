// The terrain: what is painted on a map's tile layers.
#pragma once

#include <optional>
#include <span>

#include "content/tiled/layers.hpp"
#include "content/tiled/tilesets.hpp"

namespace dusk::tiled {

bool is_infinite(const Element& map);
/// Here and below, a Box is in tiles, numbered as Tiled numbers them.
Box stated_area(const Element& map);

class TileLayers {
public:
    TileLayers(const Element& map, std::span<const Layer> layers, Warnings& warnings);

    /// The least box that holds every tile, if there is any.
    std::optional<Box> painted_area() const;
    /// Fills the terrain of a level that covers `area`.
    void paint(Level& level, const Box& area, const Tilesets& tilesets) const;

private:
    /// A rectangle of tiles: a whole layer, or one chunk of it.
    struct Patch {
        Element data;   // says how the tiles are encoded
        Element tiles;  // holds them
        Box area;
    };
    struct TileLayer {
        Layer layer;
        std::vector<Patch> patches;
    };

    std::vector<Patch> find_patches(const Element& map, const Layer& layer);
    Vec shift_in_tiles(const Layer& layer) const;
    template <class Visit>
    static void for_each_tile(const TileLayer& layer, Visit visit);

    Warnings& warnings_;
    std::vector<TileLayer> layers_;
    std::size_t tiles_in_chunks_ = 0;
};

}  // namespace dusk::tiled

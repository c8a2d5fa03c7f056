// An object as Tiled shows it: joined with its template and its tile, and put where it is drawn.
#pragma once

#include <span>
#include <vector>

#include "content/tiled/layers.hpp"
#include "content/tiled/templates.hpp"

namespace dusk::tiled {

/// Lengths are in sub-pixels.
struct MapObject {
    Element element;
    const Template* from_template = nullptr;
    Value type;  // its own, or else its template's, or else its tile's
    Gid gid;
    const TileInfo* tile = nullptr;  // null unless it is a tile object
    std::string_view shape;
    Box box;                  // a point's has no size
    Box bare_box;             // as it would be if its tileset gave it no offset and no size
    std::vector<Vec> points;  // a polyline's

    bool is_decoration() const;
    void move(Vec by);

    /// Its own, and those of its template that it does not override. Its tile's come after both.
    std::vector<Value> properties() const;
};

struct ObjectLayer {
    Layer layer;
    std::vector<MapObject> objects;  // without the designer's notes
};

std::vector<ObjectLayer> read_object_layers(std::span<const Layer> layers, const Tilesets& tilesets,
                                            Templates& templates, Warnings& warnings);

}  // namespace dusk::tiled

// Object templates (.tx files): an object that names one takes from it whatever it does not say itself.
#pragma once

#include <map>
#include <vector>

#include "content/tiled/tilesets.hpp"

namespace dusk::tiled {

inline constexpr std::size_t max_path_points = 16;

/// What an <object> says, apart from its id, its place and its properties.
struct ObjectFields {
    std::string_view type;
    Gid gid;
    const TileInfo* tile = nullptr;  // null unless it is a tile object
    Vec size;                        // in px
    double rotation = 0;             // in degrees, clockwise
    bool is_hidden = false;
    std::string_view shape;   // such as "point" or "polyline"; empty for a rectangle or a tile
    std::vector<Vec> points;  // a polyline's, in px from the object's place

    /// Takes whatever the element says, and keeps the rest.
    void override_with(const Element& object, const Tilesets& tilesets);
};

struct Template {
    ObjectFields fields;
    std::vector<Value> properties;
};

class Templates {
public:
    Templates(LevelFiles& files, TilesetStore& tilesets) : files_(files), tilesets_(tilesets) {}

    /// An empty one for an object that names none.
    const Template& of(const Element& object);

private:
    Template read(const Element& root);

    LevelFiles& files_;
    TilesetStore& tilesets_;
    std::map<const void*, Template> templates_;
};

}  // namespace dusk::tiled

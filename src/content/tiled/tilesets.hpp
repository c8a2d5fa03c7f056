// What the tilesets say of a tile. The game draws its own terrain and decorations, so it reads none of their images.
#pragma once

#include <map>
#include <optional>

#include "content/tiled/level_files.hpp"
#include "content/tiled/tiles.hpp"
#include "content/tiled/warnings.hpp"
#include "game/geometry.hpp"

namespace dusk::tiled {

struct TileInfo {
    std::string_view type;
    std::map<std::string_view, Value> properties;
    Vec size;             // in px; 0 if the tileset does not say
    Vec offset;           // in px: how far from its place Tiled draws it
    Vec alignment{0, 2};  // where a tile object's x and y lie, in half widths and half heights from its top left
    std::optional<Element> animation;
    std::optional<Element> collision_shapes;

    /// Warns of what the game never takes from a tile. Call it for the tiles that a map uses.
    void warn_of_extras(Warnings& warnings) const;
};

struct Tileset {
    explicit Tileset(const Element& element);

    TileInfo plain;  // any tile that is not listed
    std::map<std::uint32_t, TileInfo> listed;
};

/// Reads each tileset once, however many templates share it.
class TilesetStore {
public:
    explicit TilesetStore(LevelFiles& files) : files_(files) {}

    /// `entry` is a <tileset> of a map or a template, which either is the tileset or names its file.
    const Tileset& read(const Element& entry);

private:
    LevelFiles& files_;
    std::map<const void*, Tileset> tilesets_;
};

/// The tilesets of one map or one template. Each of those numbers the tiles in its own way.
class Tilesets {
public:
    Tilesets(const Element& owner, TilesetStore& store);

    /// A tile that is in no tileset has no type and no size.
    const TileInfo& operator[](Gid tile) const;

private:
    std::multimap<std::uint32_t, const Tileset*> by_first_id_;
};

}  // namespace dusk::tiled

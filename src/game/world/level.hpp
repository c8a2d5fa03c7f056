// A level as it was loaded. It never changes in play; what does is in World. Positions are in sub-pixels.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/enemies/enemy_kind.hpp"
#include "game/geometry.hpp"
#include "game/items/items.hpp"
#include "game/objects/object_kind.hpp"
#include "game/world/path.hpp"

namespace dusk {

/// A world has fixed room for what a level holds, so that a tick never allocates.
inline constexpr std::size_t max_enemies = 256;
inline constexpr std::size_t max_placed_objects = 384;
inline constexpr std::size_t max_cracked_tiles = 128;
inline constexpr int longest_par = 3600;  // in seconds

enum class Tile : std::uint8_t { air, rock, plank, spikes, cracked };

struct EnemyPost {
    /// The solid that a post is on, if it is on one. The post goes wherever that has gone.
    struct Ride {
        int owner = 0;
        Vec offset;  // from its top left

        bool operator==(const Ride&) const = default;
    };

    const EnemyKind* kind = nullptr;
    Vec feet;
    int facing = -1;
    int patrol = 0;  // how far he walks to each side; 0 stands guard
    int id = 0;      // Tiled's, which no other enemy or object of the level has
    Ride rides;
    int line = 0;  // in the level's file

    int wave = 0;            // from 1, he enters in that turn of the encounter round him
    bool is_called = false;  // he enters when a bell rings
    bool is_lookout = false;
    bool pursues = false;

    std::optional<Box> keeps_to;  // a boss waits in his arena, and cannot be lured out of it

    bool enters_later() const { return wave > 0 || is_called; }

    bool operator==(const EnemyPost&) const = default;
};

/// The value of one of a kind's properties.
struct Setting {
    std::string_view name;
    int number = 0;
    std::string text;
    int line = 0;
    bool is_from_tile = false;  // a fault in it is then only a warning

    bool operator==(const Setting&) const = default;
};

/// An object as the map places it.
struct Placement {
    const ObjectKind* kind = nullptr;
    int id = 0;                     // Tiled's, which no other enemy or object of the level has
    Box area;                       // a point's has no size, and a path's lies round it
    std::vector<Setting> settings;  // one for each property of its kind
    std::vector<int> targets;       // the ids of the objects that it signals
    Path path;
    int line = 0;  // in the level's file

    bool has(std::string_view name) const { return std::ranges::count(settings, name, &Setting::name) > 0; }
    /// Throws if its kind has no such property.
    const Setting& operator[](std::string_view name) const {
        return settings.at(
            static_cast<std::size_t>(std::ranges::find(settings, name, &Setting::name) - settings.begin()));
    }
    bool flag(std::string_view name) const { return (*this)[name].number != 0; }
    /// The setting that names the next level. Null unless the object is an exit.
    const Setting* next_level() const {
        const auto next = std::ranges::find(kind->properties, Property::Type::level, &Property::type);
        return next != kind->properties.end() ? &(*this)[next->name] : nullptr;
    }
    Vec feet() const { return {area.centre().x, area.bottom}; }

    bool operator==(const Placement&) const = default;
};

/// Scenery with words. The simulation never looks at it.
struct Sign {
    Vec feet;
    std::string text;  // a key of the text files, such as "signs.jump"
    int line = 0;      // in the level's file, so that a name which leads nowhere can be pointed at

    bool operator==(const Sign&) const = default;
};

/// Scenery that the simulation never looks at.
struct Decoration {
    enum class Depth : std::uint8_t { behind_terrain, behind_actors, in_front };

    std::string name;  // its tile's type in the tileset
    Vec bottom_left;
    bool flipped = false;
    Depth depth = Depth::behind_actors;
    int line = 0;

    bool operator==(const Decoration&) const = default;
};

struct Level {
    std::string name;
    std::string file;                            // where it was read from, for errors
    std::vector<std::filesystem::path> sources;  // the map, its tilesets, its templates and their images
    std::vector<std::string> warnings;           // where the game differs from what Tiled shows
    std::string theme = "bamboo";
    int theme_line = 0;
    int par = 0;  // the ticks in which it earns full points. Without one it ends with no results.
    int columns = 0;
    int rows = 0;
    std::vector<Tile> tiles;  // row by row. The sides are walls, the top is open and below is a pit.
    Vec start;
    int start_line = 0;

    std::vector<EnemyPost> enemies;
    std::vector<Placement> objects;

    std::vector<Sign> signs;
    std::vector<Decoration> decorations;
    std::vector<bool> back_wall;  // like `tiles`: where a cave wall hides the sky. Empty means nowhere.

    int width() const { return columns * tile_size; }
    int height() const { return rows * tile_size; }
    /// Each is null if there is none.
    const Placement* arena() const {
        const auto found = std::ranges::find_if(objects, [](const Placement& one) { return one.kind->is_arena; });
        return found != objects.end() ? &*found : nullptr;
    }
    const EnemyPost* boss() const {
        const auto found = std::ranges::find_if(enemies, [](const EnemyPost& post) { return post.kind->is_boss; });
        return found != enemies.end() ? &*found : nullptr;
    }
    int highest_id() const {
        int highest = 0;
        for (const EnemyPost& post : enemies) highest = std::max(highest, post.id);
        for (const Placement& placement : objects) highest = std::max(highest, placement.id);
        return highest;
    }

    bool operator==(const Level&) const = default;
};

}  // namespace dusk

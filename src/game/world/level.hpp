// A level as it was loaded. It never changes in play; what does is in World. Positions are in sub-pixels.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/enemies/kind.hpp"
#include "game/geometry.hpp"
#include "game/items/items.hpp"

namespace dusk {

/// A world has fixed room for what a level holds, so that a tick never allocates.
inline constexpr std::size_t max_enemies = 256;
inline constexpr std::size_t max_level_pickups = 256;
inline constexpr std::size_t max_cracked_tiles = 128;
inline constexpr std::size_t max_secrets = 8;

enum class Tile : std::uint8_t { air, rock, plank, spikes, cracked };

struct EnemyPost {
    EnemyKind kind{};
    Vec feet;
    int facing = -1;
    int patrol = 0;  // how far he walks to each side; 0 stands guard

    bool operator==(const EnemyPost&) const = default;
};

struct PickupSpot {
    ItemId item = 0;
    int count = 1;
    Vec feet;

    bool operator==(const PickupSpot&) const = default;
};

struct Sign {
    Vec feet;
    std::string text;  // a key of the text files, such as "signs.jump"
    int line = 0;      // in the level's file, so that a name which leads nowhere can be pointed at

    bool operator==(const Sign&) const = default;
};

struct Exit {
    Box area;
    std::string next;  // a level's name; empty ends the game
    int line = 0;

    bool operator==(const Exit&) const = default;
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

/// The tile column on each side of an arena.
constexpr std::array<int, 2> gate_columns(const Box& arena) {
    return {floor_div(arena.left, tile_size) - 1, ceil_div(arena.right, tile_size)};
}

struct Level {
    std::string name;
    std::string file;  // where it was read from, for errors
    std::string theme = "bamboo";
    int theme_line = 0;
    int columns = 0;
    int rows = 0;
    std::vector<Tile> tiles;  // row by row. The sides are walls, the top is open and below is a pit.
    Vec start;

    std::vector<EnemyPost> enemies;
    std::vector<PickupSpot> pickups;
    std::vector<Vec> shrines;
    std::vector<Sign> signs;
    std::vector<Box> secrets;
    std::vector<Exit> exits;
    std::optional<Box> arena;  // gates close the tile columns on both sides while she and the chief are in it

    std::vector<Decoration> decorations;
    std::vector<bool> back_wall;  // like `tiles`: where a cave wall hides the sky. Empty means nowhere.

    int width() const { return columns * tile_size; }
    int height() const { return rows * tile_size; }

    bool operator==(const Level&) const = default;
};

}  // namespace dusk

#pragma once

#include <cstdint>
#include <vector>

#include "game/world/level.hpp"

namespace dusk {

/// A level's tiles as they are drawn: they go on past its edges, and rock knows how deep it lies.
class GroundPlan {
public:
    explicit GroundPlan(const Level& level);

    /// These take a column and a row.
    Tile at(Vec tile) const {
        const bool is_inside = Box{0, 0, size_.x, size_.y}.contains(tile);
        return is_inside ? tiles_[static_cast<std::size_t>(tile.y) * size_.x + tile.x] : beyond_edge(tile);
    }
    bool is_rock(Vec tile) const { return at(tile) == Tile::rock; }
    bool is_cave(Vec tile) const;
    bool is_outdoors(Vec tile) const { return at(tile) == Tile::air && !is_cave(tile); }
    /// How many of the nine tiles at and around it are rock.
    int rock_around(Vec tile) const;
    /// How many tiles of air follow it in the direction `step`, up to `most`.
    int air_beyond(Vec tile, Vec step, int most) const;

    /// How many pixels of rock the light must cross to reach this pixel of the level.
    int depth(Vec pixel) const;

private:
    Tile beyond_edge(Vec tile) const;
    std::size_t nearest(Vec tile) const;
    void let_light_in();

    Vec size_;
    std::vector<Tile> tiles_;
    std::vector<bool> cave_;
    std::vector<std::uint8_t> depths_;  // at the centre of each tile
};

constexpr Vec tile_of(Vec pixel) { return {floor_div(pixel.x, tile_px), floor_div(pixel.y, tile_px)}; }
constexpr Vec corner_of(Vec tile) { return {tile.x * tile_px, tile.y * tile_px}; }

/// Calls `visit` with the column and row of each tile that `area`, in pixels, touches.
void for_tiles_in(Box area, const auto& visit) {
    const Vec first = tile_of({area.left, area.top});
    const Vec last = tile_of({area.right - 1, area.bottom - 1});
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) visit(Vec{column, row});
    }
}

}  // namespace dusk

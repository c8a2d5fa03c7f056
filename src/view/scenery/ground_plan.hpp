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
    Tile at(Vec tile) const;
    bool is_rock(Vec tile) const { return at(tile) == Tile::rock; }
    bool is_cave(Vec tile) const;

    /// How many pixels of rock the light must cross to reach this pixel of the level.
    int depth(Vec pixel) const;

private:
    std::size_t nearest(Vec tile) const;
    void let_light_in();

    Vec size_;
    std::vector<Tile> tiles_;
    std::vector<bool> cave_;
    std::vector<std::uint8_t> depths_;  // at the centre of each tile
};

constexpr Vec tile_of(Vec pixel) { return {floor_div(pixel.x, tile_px), floor_div(pixel.y, tile_px)}; }

}  // namespace dusk

#include "view/scenery/ground_plan.hpp"

#include <algorithm>

#include "view/paint/painter.hpp"

namespace dusk {
namespace {

constexpr int unlit = 120;
// What a tile of rock takes from light going each way. Most of it comes from above.
constexpr int loss_downwards = 16;
constexpr int loss_sideways = 20;
constexpr int loss_upwards = 30;

}  // namespace

GroundPlan::GroundPlan(const Level& level)
    : size_{level.columns, level.rows}, tiles_(level.tiles), cave_(level.back_wall) {
    cave_.resize(tiles_.size());
    for (const Tile tile : tiles_) depths_.push_back(tile == Tile::rock ? unlit : 0);
    let_light_in();
}

void GroundPlan::let_light_in() {
    const auto width = static_cast<std::size_t>(size_.x);
    const auto light = [depths = depths_.data()](std::size_t tile, std::size_t from, int loss) {
        depths[tile] = static_cast<std::uint8_t>(std::min<int>(depths[tile], depths[from] + loss));
    };
    for (std::size_t row = 0; row < depths_.size(); row += width) {
        if (row > 0) {
            for (std::size_t tile = row; tile < row + width; ++tile) light(tile, tile - width, loss_downwards);
        }
        for (std::size_t tile = row + 1; tile < row + width; ++tile) light(tile, tile - 1, loss_sideways);
    }
    for (std::size_t end = depths_.size(); end > 0; end -= width) {
        if (end < depths_.size()) {
            for (std::size_t tile = end - width; tile < end; ++tile) light(tile, tile + width, loss_upwards);
        }
        for (std::size_t tile = end - 1; tile > end - width; --tile) light(tile - 1, tile, loss_sideways);
    }
}

Tile GroundPlan::beyond_edge(Vec tile) const {
    // The walls at a level's sides are drawn only if it is so narrow that the camera shows them.
    const bool is_beside = tile.x < 0 || tile.x >= size_.x;
    if (is_beside && size_.x * tile_px < picture_width) return Tile::rock;
    if (tile.y < 0) return Tile::air;
    const Tile found = tiles_[nearest(tile)];
    return tile.y < size_.y || found == Tile::rock ? found : Tile::air;
}

bool GroundPlan::is_cave(Vec tile) const { return tile.y >= 0 && cave_[nearest(tile)]; }

int GroundPlan::rock_around(Vec tile) const {
    int count = 0;
    for (int row = -1; row <= 1; ++row) {
        for (int column = -1; column <= 1; ++column) count += is_rock(tile + Vec{column, row}) ? 1 : 0;
    }
    return count;
}

int GroundPlan::air_beyond(Vec tile, Vec step, int most) const {
    int count = 0;
    for (tile = tile + step; count < most && at(tile) == Tile::air; tile = tile + step) ++count;
    return count;
}

int GroundPlan::depth(Vec pixel) const {
    const Vec from_centre = pixel - Vec{tile_px / 2, tile_px / 2};
    const Vec tile = tile_of(from_centre);
    const Vec part{wrapped(from_centre.x, tile_px), wrapped(from_centre.y, tile_px)};
    const auto along_row = [&](int row) {
        return depths_[nearest({tile.x, row})] * (tile_px - part.x) + depths_[nearest({tile.x + 1, row})] * part.x;
    };
    const int beyond_sides = std::max({0, -pixel.x, pixel.x - size_.x * tile_px});
    return beyond_sides +
           (along_row(tile.y) * (tile_px - part.y) + along_row(tile.y + 1) * part.y) / (tile_px * tile_px);
}

std::size_t GroundPlan::nearest(Vec tile) const {
    return static_cast<std::size_t>(std::clamp(tile.y, 0, size_.y - 1)) * size_.x + std::clamp(tile.x, 0, size_.x - 1);
}

}  // namespace dusk

#include "game/world/terrain.hpp"

#include <cstdlib>

namespace dusk {
namespace {

const TerrainChanges no_changes;

Box strip_below(const Box& box) { return {box.left, box.bottom, box.right, box.bottom + 1}; }

}  // namespace

Terrain::Terrain(const Level& level) : Terrain(level, no_changes) {}

Tile Terrain::at(int column, int row) const {
    if (column < 0 || column >= level_->columns) return Tile::rock;
    if (row < 0 || row >= level_->rows) return Tile::air;
    const int index = row * level_->columns + column;
    const Tile tile = level_->tiles[static_cast<std::size_t>(index)];
    const bool is_broken = tile == Tile::cracked && std::ranges::count(changes_->broken, index) > 0;
    return is_broken ? Tile::air : tile;
}

Tile Terrain::at(Vec point) const {
    const auto holds_it = [point](const Solid& solid) { return solid.box.contains(point); };
    if (std::ranges::any_of(changes_->solids, holds_it)) return Tile::rock;
    return at(floor_div(point.x, tile_size), floor_div(point.y, tile_size));
}

template <class Predicate>
bool Terrain::any_tile(const Box& box, Predicate matches) const {
    for (int row = floor_div(box.top, tile_size); row * tile_size < box.bottom; ++row) {
        for (int column = floor_div(box.left, tile_size); column * tile_size < box.right; ++column) {
            if (matches(at(column, row), row)) return true;
        }
    }
    return false;
}

bool Terrain::has_rock(const Box& box) const {
    return any_tile(box, [](Tile tile, int) { return is_solid(tile); }) || has_solid(box);
}

bool Terrain::has_solid(const Box& box) const {
    return std::ranges::any_of(changes_->solids, [&](const Solid& solid) { return solid.overlaps(box); });
}

bool Terrain::has_spikes(const Box& box) const {
    // They fill the lower half of their tile.
    return any_tile(
        box, [&](Tile tile, int row) { return tile == Tile::spikes && box.bottom > row * tile_size + tile_size / 2; });
}

bool Terrain::supports(const Box& box) const {
    if (std::ranges::any_of(changes_->solids, [&](const Solid& solid) { return solid.supports(box); })) return true;
    return box.bottom % tile_size == 0 &&
           any_tile(strip_below(box), [](Tile tile, int) { return is_solid(tile) || tile == Tile::plank; });
}

std::optional<int> Terrain::floor_under(Vec feet, int reach) const {
    std::optional<int> floor;
    const auto try_height = [&](int y) {
        if (y >= feet.y && y <= floor.value_or(feet.y + reach) && supports(Vec{feet.x, y})) floor = y;
    };
    for (int y = ceil_div(feet.y, tile_size) * tile_size; y <= feet.y + reach && !floor; y += tile_size) try_height(y);
    for (const Solid& solid : changes_->solids) try_height(solid.box.top);
    return floor;
}

bool Terrain::is_on_planks_alone(const Box& box) const { return supports(box) && !has_rock(strip_below(box)); }

bool Terrain::is_safe_footing(const Box& box) const {
    const Box wider{box.left - tile_size / 2, box.top, box.right + tile_size / 2, box.bottom};
    return box.bottom % tile_size == 0 && !has_spikes(wider) &&
           !any_tile(strip_below(wider), [](Tile tile, int) { return tile != Tile::rock && tile != Tile::plank; });
}

bool Terrain::is_exposed(const Box& body, Vec from) const {
    return is_clear(from, body.centre()) || is_clear(from, {body.centre().x, body.top + px(4)});
}

bool Terrain::is_clear(Vec from, Vec to) const {
    const Vec span = to - from;
    const int steps = std::max(std::abs(span.x), std::abs(span.y)) / px(4) + 1;
    const bool passes_a_solid = has_solid(
        {std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x) + 1, std::max(from.y, to.y) + 1});
    for (int step = 1; step < steps; ++step) {
        const Vec point = from + Vec{span.x / steps * step, span.y / steps * step};
        if (is_solid(passes_a_solid ? at(point) : at(floor_div(point.x, tile_size), floor_div(point.y, tile_size))))
            return false;
    }
    return true;
}

}  // namespace dusk

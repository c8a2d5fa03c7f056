#include "view/scenery/foreground.hpp"

#include <algorithm>

#include "view/cosmetic_random.hpp"
#include "view/scenery/ground_plan.hpp"

namespace dusk {
namespace {

constexpr int foreground_percent = 135;  // of the camera's motion
constexpr int slot_px = 64;
constexpr int slots_a_feature = 2;
constexpr int clear_of_floor = 14;  // px

constexpr int nearer(int pixels) { return floor_div(pixels * foreground_percent, 100); }

}  // namespace

Foreground::Foreground(const Atlas& atlas, const Level& level)
    : bank_(atlas.animation("bank")),
      features_(atlas.animation("front")),
      lowest_(static_cast<std::size_t>(level.columns)),
      is_pit_(lowest_.size()) {
    for (int column = 0; column < level.columns; ++column) {
        Tile above = Tile::air;
        for (int row = 0; row < level.rows; ++row) {
            const Tile tile = level.tiles[static_cast<std::size_t>(row) * level.columns + column];
            if (tile != Tile::air && above != Tile::rock) lowest_[column] = row * tile_px;
            above = tile;
        }
        is_pit_[column] = above == Tile::air;
    }
    for (const Placement& object : level.objects) {
        const Box area = to_px(object.area);
        const int last = std::min(area.right / tile_px, level.columns - 1);
        for (int column = std::max(area.left / tile_px, 0); column <= last; ++column) {
            lowest_[column] = std::max(lowest_[column].value_or(0), area.bottom);
        }
    }
}

void Foreground::draw(Painter& painter, const Viewpoint& viewpoint) const {
    const int first = floor_div(viewpoint.corner.x, slot_px);
    const int last = first + picture_width / slot_px + 1;
    for (int slot = first; slot <= last; ++slot) {
        CosmeticRandom random(slot, 1);
        if (wrapped(slot, slots_a_feature) != 0 || random.one_in(6)) continue;
        const int x = slot * slot_px + random.between(-30, 30);
        draw_piece(painter, viewpoint, features_[slot / slots_a_feature], x, random.one_in(2) ? 1 : -1);
    }
    for (int slot = first; slot <= last; ++slot) {
        CosmeticRandom random(slot, 2);
        const Sprite bank = bank_[random.between(0, bank_.count() - 1)];
        draw_piece(painter, viewpoint, bank, slot * slot_px, random.one_in(2) ? 1 : -1);
    }
}

void Foreground::draw_piece(Painter& painter, const Viewpoint& viewpoint, Sprite sprite, int x, int facing) const {
    // In a pit it would look like somewhere to land.
    for (int column = floor_div(x, tile_px) - 2; column <= floor_div(x, tile_px) + 2; ++column) {
        if (column >= 0 && column < std::ssize(is_pit_) && is_pit_[column]) return;
    }
    const Box shape = sprite.bounds(facing);
    const int half = std::max(-shape.left, shape.right);
    const int sweep = half + (picture_width / 2 + half) * (foreground_percent - 100) / foreground_percent;
    const std::optional<int> lowest = lowest_between(x - sweep, x + sweep);
    if (!lowest) return;

    // It rests on the picture's edge until that would bring it too near the floor. Then it sinks.
    const int too_high = *lowest - viewpoint.corner.y + clear_of_floor - (picture_height + shape.top);
    const int foot = picture_height + nearer(std::max(too_high, 0));
    const int middle = picture_width / 2;
    painter.sprite(sprite, {middle + nearer(x - viewpoint.corner.x - middle), foot}, {.facing = facing});
}

std::optional<int> Foreground::lowest_between(int left, int right) const {
    std::optional<int> lowest;
    const int last = std::min(right / tile_px, static_cast<int>(lowest_.size()) - 1);
    for (int column = std::max(left / tile_px, 0); column <= last; ++column) lowest = std::max(lowest, lowest_[column]);
    return lowest;
}

}  // namespace dusk

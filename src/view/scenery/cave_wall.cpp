#include "view/scenery/cave_wall.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "view/paint/painter.hpp"

namespace dusk {
namespace {

constexpr int all_wall = 256;
constexpr int edge_of_wall = 100;  // less than half, so that the wall is larger than its tiles, and not smaller
constexpr int light_a_step = 64;
constexpr std::array roof_shadow{72, 26, 12, 4};  // by the tiles from the roof
constexpr int side_shadow = 36;
constexpr std::array<std::array<int, 2>, 2> wall_dither{{{-6, 2}, {6, -2}}};

/// A number for each tile in and around an area, and a smooth slope between them.
class TileField {
public:
    TileField(Box area, const auto& number_of) : area_(inset(area, -2 * tile_px)) {
        for_tiles_in(area_, [&](Vec tile) { numbers_.push_back(number_of(tile)); });
    }

    /// `pixel` must be within a tile of the area.
    int at(Vec pixel) const {
        const Vec from_first = pixel - Vec{area_.left + tile_px / 2, area_.top + tile_px / 2};
        const Vec part{from_first.x % tile_px, from_first.y % tile_px};
        const auto along_row = [&](int row) {
            const auto index = static_cast<std::size_t>(row * size_of(area_).x / tile_px + from_first.x / tile_px);
            return numbers_[index] * (tile_px - part.x) + numbers_[index + 1] * part.x;
        };
        const int row = from_first.y / tile_px;
        return (along_row(row) * (tile_px - part.y) + along_row(row + 1) * part.y) / (tile_px * tile_px);
    }

private:
    Box area_;
    std::vector<int> numbers_;
};

bool has_cave(const GroundPlan& plan, Box area) {
    bool found = false;
    for_tiles_in(area, [&](Vec tile) { found = found || (plan.is_cave(tile) && !plan.is_rock(tile)); });
    return found;
}

/// How much of the open space near a tile has a wall behind it, up to `all_wall`.
int share_of_wall(const GroundPlan& plan, Vec tile) {
    constexpr std::array weights{1, 4, 6, 4, 1};
    int wall = 0;
    int open = 0;
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) {
            const Vec near = tile + Vec{column - 2, row - 2};
            const int weight = plan.is_rock(near) ? 0 : weights[row] * weights[column];
            open += weight;
            wall += plan.is_cave(near) ? weight : 0;
        }
    }
    return open > 0 ? wall * all_wall / open : 0;
}

/// A wall that carries a roof is wider at its head and its foot, as a pillar of rock is.
int thickness_of_wall(const GroundPlan& plan, Vec tile) {
    const int share = share_of_wall(plan, tile);
    if (plan.is_rock(tile)) return std::min(share * 3, all_wall);
    const int to_rock = std::min(plan.air_beyond(tile, {0, 1}, 2), plan.air_beyond(tile, {0, -1}, 2));
    return std::clamp(share * std::array{9, 5, 4}[to_rock] / 4, plan.is_cave(tile) ? edge_of_wall + 30 : 0, all_wall);
}

int light_on_wall(const GroundPlan& plan, Vec tile) {
    if (plan.is_rock(tile)) return plan.is_rock(tile - Vec{0, 1}) ? -roof_shadow[0] - side_shadow : 0;
    int light = (all_wall - share_of_wall(plan, tile)) / 2;
    for (int up = 0; up < std::ssize(roof_shadow); ++up) {
        if (!plan.is_rock(tile - Vec{0, up + 1})) continue;
        light -= roof_shadow[up];
        break;
    }
    return light - (plan.is_rock(tile - Vec{1, 0}) || plan.is_rock(tile + Vec{1, 0}) ? side_shadow : 0);
}

/// So many colours lighter along its ramp of the palette. A colour that is on none stays as it is.
Pixel along_ramp(Pixel pixel, int steps) {
    using Ramp = std::span<const Colour>;
    for (const Ramp ramp : {Ramp(colour::dusk), Ramp(colour::steel), Ramp(colour::jade), Ramp(colour::wood)}) {
        const auto found = std::ranges::find(ramp, Colour{pixel & 0xffffffU});
        if (found == ramp.end()) continue;
        const auto index = std::clamp<std::ptrdiff_t>(found - ramp.begin() + steps, 0, std::ssize(ramp) - 1);
        return 0xff000000U | ramp[static_cast<std::size_t>(index)].rgb;
    }
    return pixel;
}

Pixel wall_colour(const StoneSheet& sheet, Vec pixel, int steps) {
    if (steps == 0) return sheet.colour(pixel, StoneSheet::lit_wall);
    if (steps > 0) return along_ramp(sheet.colour(pixel, StoneSheet::lit_wall), steps);
    return along_ramp(sheet.colour(pixel, StoneSheet::shaded_wall), steps + 1);
}

}  // namespace

Bitmap cut_cave_wall(const StoneSheet& sheet, const GroundPlan& plan, Box area, bool is_built) {
    Bitmap out(size_of(area));
    if (!has_cave(plan, inset(area, -3 * tile_px))) return out;
    const TileField thickness(area, [&](Vec tile) { return thickness_of_wall(plan, tile); });
    const TileField light(area, [&](Vec tile) { return light_on_wall(plan, tile); });

    // Edges and shadows lean towards the middle of each stone, so that they break where the stones do.
    const auto leaning = [&](Vec pixel, const Stone& stone) {
        return pixel + Vec{std::clamp(stone.to_centre.x / 2, -12, 12), std::clamp(stone.to_centre.y / 2, -12, 12)};
    };
    const auto is_wall = [&](Vec pixel) {
        if (is_built) return plan.is_cave(tile_of(pixel)) || plan.is_rock(tile_of(pixel));
        const Stone stone = sheet.stone(pixel);
        return thickness.at(leaning(pixel, stone)) > edge_of_wall - 16 + stone.luck / 8;
    };
    const auto cut_pixel = [&](Vec pixel, bool is_edge) {
        if (is_edge && !is_wall(pixel)) return;
        const Stone stone = sheet.stone(pixel);
        const int level = light.at(leaning(pixel, stone)) + stone.luck / 10 + wall_dither[pixel.y & 1][pixel.x & 1];
        int steps = std::clamp(floor_div(level + light_a_step / 4, light_a_step), -2, 0);
        // The thickness of the wall catches the light from the sky.
        if (is_edge && !is_built && !is_wall(pixel - Vec{3, 4})) steps = 1;
        if (is_edge && (!is_wall(pixel - Vec{0, 1}) || !is_wall(pixel - Vec{1, 0}))) steps = 1;
        if (is_edge && (!is_wall(pixel + Vec{0, 1}) || !is_wall(pixel + Vec{1, 0}))) steps = -1;
        out[pixel - Vec{area.left, area.top}] = wall_colour(sheet, pixel, steps);
    };
    for_tiles_in(area, [&](Vec tile) {
        // It reaches under the rock beside it, whose worn edges would otherwise let the sky through.
        const Box nine_tiles = inset(box_at(corner_of(tile), {tile_px, tile_px}), -tile_px);
        const int share = share_of_wall(plan, tile);
        if (plan.is_rock(tile) ? !has_cave(plan, nine_tiles) : share == 0) return;
        const bool is_edge = share < all_wall;
        for (int i = 0; i < tile_px * tile_px; ++i) cut_pixel(corner_of(tile) + Vec{i % tile_px, i / tile_px}, is_edge);
    });
    return out;
}

}  // namespace dusk

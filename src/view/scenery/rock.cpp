#include "view/scenery/rock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "content/file_error.hpp"

namespace dusk {
namespace {

constexpr int chunk_px = 64;
constexpr std::array darker_from{25, 45, 70};  // depths, in pixels
constexpr int lit_wall_shade = darker_from.size() + 1;
constexpr int shade_count = lit_wall_shade + 2;
constexpr int true_ledge = 6;  // this many rows under a walkable edge end exactly where the tile does

constexpr Bitmap::Pixel rim = 0xff000000U | colour::night.rgb;

struct Stone {
    Vec to_centre;
    int luck = 0;  // 0 to 255

    explicit Stone(Bitmap::Pixel pixel)
        : to_centre{Colour{pixel}.red() - 128, Colour{pixel}.green() - 128}, luck(Colour{pixel}.blue()) {}

    /// How far it stands back from a wall's face; less than zero juts out. Its corners are worn further.
    int inset() const { return std::min(luck / 43 - 3 + to_centre.y * to_centre.y / 22, 4); }
    /// How far it stands back from a ceiling. It never juts out there, for a crawlway must brush open.
    int lift() const { return std::min(luck % 3 + to_centre.x * to_centre.x / 60, 5); }
};

template <class Fills>
bool covers(Vec pixel, const Stone& stone, Fills fills) {
    const auto fills_at = [&](Vec offset) { return fills(tile_of(pixel + offset)); };
    const int inset = stone.inset();
    const auto is_body = [&](int aside) { return fills_at({aside, 0}) && fills_at({aside, stone.lift()}); };
    if (fills_at({}) && !fills_at({0, -true_ledge})) return true;
    if (inset >= 0) return is_body(inset) && is_body(-inset);
    const auto juts_from = [&](int aside) { return is_body(aside) && fills_at({aside, -true_ledge}); };
    return is_body(0) || juts_from(inset) || juts_from(-inset);
}

template <class Fills>
int count_around(Vec tile, Fills fills) {
    int count = 0;
    for (int row = -1; row <= 1; ++row) {
        for (int column = -1; column <= 1; ++column) count += fills(tile + Vec{column, row}) ? 1 : 0;
    }
    return count;
}

}  // namespace

RockCutter::RockCutter(const AssetFolders& folder)
    : stones_(folder.find("stones.png")), shades_(folder.find("rock.png")) {
    const Vec needed{stones_.size().x, stones_.size().y * shade_count};
    if (shades_.size() != needed) {
        throw FileError(folder.find("rock.png"), 1,
                        fmt::format("is {}x{}; it must be {}x{}, which is stones.png in {} shades", shades_.size().x,
                                    shades_.size().y, needed.x, needed.y, shade_count));
    }
}

template <class Fills, class Shade>
Bitmap RockCutter::cut(Box area, Fills fills, Shade shade_of) const {
    Bitmap out(size_of(area));
    std::optional<Vec> shaded_centre;  // pixels in a row mostly belong to the same stone
    int shade = 0;
    const auto cut_tile = [&](Vec corner, bool is_edge) {
        for (int i = 0; i < tile_px * tile_px; ++i) {
            const Vec pixel = corner + Vec{i % tile_px, i / tile_px};
            const Vec on_sheet{wrapped(pixel.x, stones_.size().x), wrapped(pixel.y, stones_.size().y)};
            const Stone stone(stones_[on_sheet]);
            const auto misses = [&](Vec offset) { return is_edge && !covers(pixel + offset, stone, fills); };
            if (misses({})) continue;
            if (const Vec centre = pixel + stone.to_centre; centre != shaded_centre) {
                shaded_centre = centre;
                shade = shade_of(centre, stone.luck);
            }
            const bool is_rim = misses({-1, 0}) || misses({1, 0}) || misses({0, 1});
            out[pixel - Vec{area.left, area.top}] = is_rim ? rim : shades_[on_sheet + Vec{0, shade * stones_.size().y}];
        }
    };
    for (int y = area.top; y < area.bottom; y += tile_px) {
        for (int x = area.left; x < area.right; x += tile_px) {
            if (const int around = count_around(tile_of({x, y}), fills); around > 0) cut_tile({x, y}, around < 9);
        }
    }
    return out;
}

Bitmap RockCutter::rock(const GroundPlan& plan, Box area) const {
    const auto shade_of = [&](Vec centre, int luck) {
        // A few stones catch the light however deep they lie, so that a thick floor is never blank.
        const int gloom = std::min(plan.depth(centre) + luck / 20, luck < 24 ? darker_from.back() - 1 : 255);
        return static_cast<int>(std::ranges::upper_bound(darker_from, gloom) - darker_from.begin());
    };
    return cut(area, [&](Vec tile) { return plan.is_rock(tile); }, shade_of);
}

Bitmap RockCutter::cave_wall(const GroundPlan& plan, Box area) const {
    // It reaches under the rock beside it, whose worn edges would otherwise let the sky through.
    const auto fills = [&](Vec tile) {
        return plan.is_cave(tile) ||
               (plan.is_rock(tile) && count_around(tile, [&](Vec near) { return plan.is_cave(near); }) > 0);
    };
    const auto shade_of = [&](Vec centre, int luck) {
        const int reach = 10 + luck / 12;
        const std::array towards{Vec{0, -reach}, Vec{-reach, 0}, Vec{reach, 0}};
        const bool in_shadow =
            std::ranges::any_of(towards, [&](Vec way) { return plan.is_rock(tile_of(centre + way)); });
        return lit_wall_shade + (in_shadow ? 1 : 0);
    };
    return cut(area, fills, shade_of);
}

void RockView::draw_cave_walls(Painter& painter, const Viewpoint& viewpoint) const {
    draw(painter, viewpoint, &Chunk::cave_wall);
}

void RockView::draw_rock(Painter& painter, const Viewpoint& viewpoint) const {
    draw(painter, viewpoint, &Chunk::rock);
    const Box kept = inset(whole_picture.moved(viewpoint.corner), -2 * chunk_px);
    std::erase_if(chunks_, [&](const auto& entry) {
        return !box_at({entry.first.first, entry.first.second}, {chunk_px, chunk_px}).overlaps(kept);
    });
}

void RockView::draw(Painter& painter, const Viewpoint& viewpoint, Patch Chunk::* part) const {
    for (int y = -wrapped(viewpoint.corner.y, chunk_px); y < picture_height; y += chunk_px) {
        for (int x = -wrapped(viewpoint.corner.x, chunk_px); x < picture_width; x += chunk_px) {
            (chunk_at(viewpoint.corner + Vec{x, y}).*part).draw(painter, {x, y});
        }
    }
}

const RockView::Chunk& RockView::chunk_at(Vec corner) const {
    const auto [entry, is_new] = chunks_.try_emplace({corner.x, corner.y});
    if (is_new) {
        const Box whole{0, 0, chunk_px, chunk_px};
        entry->second = {Patch(renderer_, cutter_->cave_wall(*plan_, whole.moved(corner)), whole),
                         Patch(renderer_, cutter_->rock(*plan_, whole.moved(corner)), whole)};
    }
    return entry->second;
}

}  // namespace dusk

#include "view/scenery/trimmings.hpp"

#include <algorithm>
#include <vector>

#include "view/cosmetic_random.hpp"
#include "view/paint/painter.hpp"
#include "view/scenery/grass.hpp"

namespace dusk {
namespace {

constexpr int longest_vine = 3;   // tiles
constexpr int cracked_block = 3;  // its frames are a square of so many tiles a side
constexpr int tuft_leans = 3;     // frames for each kind of tuft

Sprite any_of(const Animation& animation, CosmeticRandom& random) {
    return animation[random.between(0, animation.count() - 1)];
}

}  // namespace

Trimmings::Trimmings(const Atlas& atlas)
    : top_(atlas.animation("top")),
      corner_(atlas.sprite("corner")),
      tuft_(atlas.animation("tuft")),
      growth_(atlas.animation("growth")),
      fringe_(atlas.animation("fringe")),
      cracked_(atlas.animation("cracked")),
      plank_(atlas.animation("plank")),
      plank_end_(atlas.sprite("plank_end")),
      plank_bracket_(atlas.sprite("plank_bracket")),
      spikes_(atlas.animation("spikes")) {}

void Trimmings::draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, const Terrain& terrain,
                     std::span<const Stir> stirs, int ticks) const {
    Box seen = inset(painter.clip_area().moved(viewpoint.corner), -tile_px);
    seen.top = painter.clip_area().top + viewpoint.corner.y - longest_vine * tile_px;
    std::vector<Spot> spots;
    for_tiles_in(seen, [&](Vec tile) {
        const auto is_rock = [&](int columns, int rows) { return plan.is_rock(tile + Vec{columns, rows}); };
        if (plan.at(tile) == Tile::air) return;
        const bool is_buried = is_rock(0, 0) && is_rock(0, -1) && is_rock(0, 1) && is_rock(-1, 0) && is_rock(1, 0);
        if (!is_buried) spots.push_back({plan, tile, corner_of(tile) - viewpoint.corner});
    });
    const auto for_each = [&](Tile kind, auto draw_spot) {
        for (const Spot& spot : spots) {
            if (plan.at(spot.tile) == kind) draw_spot(spot);
        }
    };
    const auto is_whole = [&](const Spot& spot) { return terrain.at(spot.tile.x, spot.tile.y) == Tile::cracked; };

    for_each(Tile::rock, [&](const Spot& spot) { draw_growth(painter, spot); });
    for_each(Tile::plank, [&](const Spot& spot) { draw_plank(painter, spot); });
    for_each(Tile::rock, [&](const Spot& spot) { draw_ledge(painter, spot, stirs, ticks); });
    for_each(Tile::spikes, [&](const Spot& spot) { painter.sprite(spikes_[spot.tile.x], spot.corner); });
    for_each(Tile::cracked, [&](const Spot& spot) {
        if (is_whole(spot)) painter.fill(inset(box_at(spot.corner, {tile_px, tile_px}), -1), colour::ink);
    });
    for_each(Tile::cracked, [&](const Spot& spot) {
        const int frame = spot.tile.y * cracked_block + wrapped(spot.tile.x, cracked_block);
        if (is_whole(spot)) painter.sprite(cracked_[frame], spot.corner);
    });
}

void Trimmings::draw_growth(Painter& painter, const Spot& spot) const {
    CosmeticRandom random(spot.tile.x, spot.tile.y);
    if (spot.beside(0, 1) == Tile::air && random.one_in(2)) {
        painter.sprite(any_of(fringe_, random), spot.corner + Vec{0, tile_px - 4});
    }
    const bool has_footing = spot.beside(0, 1) == Tile::rock && spot.beside(0, 2) == Tile::rock;
    const bool is_near_air =
        spot.beside(0, -1) == Tile::air || spot.beside(-1, 0) == Tile::air || spot.beside(1, 0) == Tile::air;
    if (has_footing && is_near_air && random.one_in(3)) {
        const Vec offset{random.between(5, 11), random.between(5, 9)};
        painter.sprite(any_of(growth_, random), spot.corner + offset);
    }
}

void Trimmings::draw_ledge(Painter& painter, const Spot& spot, std::span<const Stir> stirs, int ticks) const {
    const Tile above = spot.beside(0, -1);
    if (above == Tile::rock || above == Tile::spikes) return;
    painter.sprite(top_[spot.tile.x + spot.tile.y * 11], spot.corner);
    for (const int side : {-1, 1}) {
        const Tile next = spot.beside(side, 0);
        if (next == Tile::air || next == Tile::spikes) painter.sprite(corner_, spot.edge(side), {.facing = -side});
    }

    CosmeticRandom random(spot.tile.y, spot.tile.x);
    if (above != Tile::air || random.between(0, 9) < 4) return;
    const int kind = random.between(0, tuft_.count() / tuft_leans - 1);
    const int lean = std::clamp(lean_of_grass(corner_of(spot.tile) + Vec{tile_px / 2, 0}, stirs, ticks), -1, 1) + 1;
    painter.sprite(tuft_[kind * tuft_leans + lean], spot.corner + Vec{random.between(4, 12), 0});
}

void Trimmings::draw_plank(Painter& painter, const Spot& spot) const {
    for (const int side : {-1, 1}) {
        const Tile next = spot.beside(side, 0);
        if (next == Tile::rock && spot.beside(side, 1) == Tile::rock) {
            painter.sprite(plank_bracket_, spot.edge(side), {.facing = -side});
        }
        if (next != Tile::plank) painter.sprite(plank_end_, spot.edge(side), {.facing = -side});
    }
    CosmeticRandom random(spot.tile.x, spot.tile.y);
    painter.sprite(any_of(plank_, random), spot.corner);
}

}  // namespace dusk

#include "view/scenery/veil_view.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "game/world/terrain.hpp"
#include "view/cosmetic_random.hpp"
#include "view/sway.hpp"

namespace dusk {
namespace {

constexpr int collapse_px = 7;  // a tick: faster than she runs, so that it never hides what she is about to meet
constexpr int stone_ticks = 20;
constexpr int tiles_a_puff = 3;
constexpr int motes_a_tile = 3;
constexpr int mote_ticks = 130;
constexpr int mote_reach = 30;  // px
constexpr Vec to_middle{tile_px / 2, tile_px / 2};
constexpr std::array sides{Vec{-1, 0}, Vec{1, 0}, Vec{0, -1}, Vec{0, 1}};

constexpr Vec times(Vec step, int count) { return {step.x * count, step.y * count}; }

Level all_closed(const Level& level, std::span<const Veil> veils) {
    std::vector<Veil> closed(veils.begin(), veils.end());
    for (Veil& veil : closed) veil.is_open = false;
    return with_veils(level, closed);
}

}  // namespace

VeilView::VeilView(Atlases& atlases, const RockCutter& rock_cutter, const Level& level, std::span<const Veil> veils)
    : cutter_(&rock_cutter),
      real_(level),
      closed_(all_closed(level, veils)),
      crack_(atlases.atlas("objects/veil").animation("crack")),
      dust_(atlases.atlas("effects").animation("rubble_dust")),
      stone_(atlases.atlas("effects").animation("debris")) {}

void VeilView::draw_hints(Painter& painter, const Viewpoint& viewpoint, const Veil& veil, const GroundPlan& drawn,
                          int ticks) const {
    for_each_tile(veil, [&](Vec corner) {
        const Vec tile = tile_of(corner);
        if (is_solid(real_.at(tile))) return;
        const Vec middle = corner + to_middle - viewpoint.corner;
        for (const Vec side : sides) {
            if (is_solid(drawn.at(tile + side))) continue;
            // The frames of a crack join up downwards.
            painter.sprite(crack_[tile.y + tile.x], middle, {.facing = side.x > 0 ? -1 : 1});
            draw_draught(painter, middle + times(side, tile_px / 2), side, tile, ticks);
            break;
        }
    });
}

void VeilView::draw_draught(Painter& painter, Vec face, Vec outwards, Vec tile, int ticks) {
    CosmeticRandom random(tile.x, tile.y);
    const Vec along{std::abs(outwards.y), std::abs(outwards.x)};
    for (int mote = 0; mote < motes_a_tile; ++mote) {
        const int age = (ticks + random.between(0, mote_ticks)) % mote_ticks;
        const int aside = random.between(-6, 5) + sway(age, 70 + 20 * mote, 2);
        const Vec at = face + times(outwards, age * mote_reach / mote_ticks - 4) + times(along, aside);
        const int alpha = std::min({age * 12, (mote_ticks - age) * 4, 220});
        painter.fill(box_at(at, {1, 1}), colour::cream, alpha);
        painter.fill(box_at(at - outwards, {1, 1}), colour::cream, alpha / 2);
    }
}

void VeilView::draw_collapse(Painter& painter, const Viewpoint& viewpoint, const Veil& veil) const {
    if (veil.open_for >= long_ago) return;
    const auto for_each_false_tile = [&](const auto& draw) {
        for_each_tile(veil, [&](Vec corner) {
            if (is_solid(real_.at(tile_of(corner)))) return;
            CosmeticRandom random(corner.x, corner.y);
            const Vec apart = corner + to_middle - veil.entered_at;
            const int delay = (std::abs(apart.x) + std::abs(apart.y) / 2) / collapse_px + random.between(-2, 2);
            draw(corner, veil.open_for - delay, random);
        });
    };
    // A tile lasts a little into the dust, which covers its going.
    for_each_false_tile([&](Vec corner, int age, CosmeticRandom& /*random*/) {
        if (age < 3) painter.image(rock_at(corner), corner - viewpoint.corner);
    });
    for_each_false_tile([&](Vec corner, int age, CosmeticRandom& random) {
        if (age < 0 || age >= dust_.ticks()) return;
        const Vec at = corner + to_middle - viewpoint.corner + Vec{random.between(-4, 4), random.between(-4, 4)};
        // Few puffs, far off their tiles, or the cloud would have the straight sides of the room.
        if (random.one_in(tiles_a_puff)) {
            const Vec aside{random.between(-10, 10), random.between(-8, 4)};
            const Vec drift{random.between(-12, 12) * age / dust_.ticks(), 0};
            painter.sprite(dust_.once(age), at + aside + drift, {.facing = random.one_in(2) ? 1 : -1});
        }
        const Vec fallen{random.between(-8, 8) * age / stone_ticks, age * age / 8};
        const bool has_landed = is_solid(real_.at(tile_of(at + fallen + viewpoint.corner)));
        if (age < stone_ticks && !has_landed) painter.sprite(stone_.looped(age + corner.x), at + fallen);
    });
}

const PackedImage& VeilView::rock_at(Vec corner) const {
    const auto [entry, is_new] = rock_.try_emplace({corner.x, corner.y});
    const Box tile{0, 0, tile_px, tile_px};
    if (is_new) entry->second = PackedImage(cutter_->rock(closed_, tile.moved(corner)));
    return entry->second;
}

}  // namespace dusk

#include "view/scenery/grass.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "view/cosmetic_random.hpp"
#include "view/sway.hpp"

namespace dusk {
namespace {

constexpr int leans = 2 * farthest_lean + 1;
constexpr int meadow_tiles = 9;  // each stretch so long has one patch, or none
constexpr int tallest_grass = 32;
/// Percent of a push, through its life: the grass goes down, springs back too far, and settles.
constexpr std::array springing{80, 100, 100, 80, 45, 0, -35, -45, -25, 10, 20, 0};

/// From 0, for none, to 3 in the middle of a patch.
int lushness(const GroundPlan& plan, Vec tile) {
    if (!plan.is_rock(tile) || !plan.is_outdoors(tile - Vec{0, 1})) return 0;
    // The end of a ledge stays bare, so that she can see where to jump from.
    if (!plan.is_rock(tile - Vec{1, 0}) || !plan.is_rock(tile + Vec{1, 0})) return 0;
    CosmeticRandom random(floor_div(tile.x, meadow_tiles), tile.y);
    const int from_middle = std::abs(wrapped(tile.x, meadow_tiles) - random.between(3, 5));
    return std::clamp(random.between(1, 4) - from_middle, 0, 3);
}

}  // namespace

int lean_of_grass(Vec root, std::span<const Stir> stirs, int ticks) {
    // Two waves that run along the ground, the way that the leaves blow.
    const int wind = (sway(ticks + root.x / 2, 110, 9) + sway(ticks + root.x, 370, 8) - 6) / 9;
    int push = 0;
    for (const Stir& stir : stirs) {
        const Vec apart = root - stir.at;
        const int nearness = stir.reach - std::abs(apart.x) - std::abs(apart.y);
        if (nearness <= 0) continue;
        const int direction = stir.direction != 0 ? stir.direction : sign(apart.x);
        const int spring = springing.at(static_cast<std::size_t>(stir.age) * springing.size() / Stir::lifetime);
        const int own = direction * spring * (3 + 5 * nearness / stir.reach) / 100;
        if (std::abs(own) > std::abs(push)) push = own;
    }
    return std::clamp(wind + push, -farthest_lean, farthest_lean);
}

void Grass::draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, std::span<const Stir> stirs,
                 int ticks) const {
    const int kinds = std::max(clumps_.count() / leans, 1);
    for_tiles_in(inset(whole_picture.moved(viewpoint.corner), -tallest_grass), [&](Vec tile) {
        const int lush = lushness(plan, tile);
        if (lush == 0) return;
        CosmeticRandom random(tile.x, tile.y);
        for (const int x : {4, 12}) {
            const Vec root = corner_of(tile) + Vec{x + random.between(-2, 2), 0};
            const int kind = random.between(0, std::max(kinds * lush / 3 - 1, 0));
            painter.sprite(clumps_[kind * leans + farthest_lean + lean_of_grass(root, stirs, ticks)],
                           root - viewpoint.corner);
        }
    });
    for (const Stir& stir : stirs) draw_leaves(painter, viewpoint, plan, stir);
}

void Grass::draw_leaves(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, const Stir& stir) const {
    CosmeticRandom random(stir.at.x, stir.at.y);
    for (int leaf = 0; leaf < stir.leaves; ++leaf) {
        const int aside = random.between(-stir.reach / 2, stir.reach / 2);
        const int direction = stir.direction != 0 ? stir.direction : sign(aside);
        const Vec thrown{direction * random.between(8, 26), random.between(12, 22 + stir.reach / 4)};
        const Vec tile = tile_of(stir.at + Vec{aside, tile_px - 1});
        if (lushness(plan, tile) == 0) continue;
        // It shoots up, and then flutters down.
        const int left = Stir::lifetime - stir.age;
        const int height = thrown.y * 7 * stir.age * left * left / (Stir::lifetime * Stir::lifetime * Stir::lifetime);
        const Vec at{stir.at.x + aside + thrown.x * stir.age / Stir::lifetime, corner_of(tile).y - 3 - height};
        painter.sprite(leaf_.looped(stir.age + leaf * 7), at - viewpoint.corner);
    }
}

}  // namespace dusk

#include "view/scenery/wildlife.hpp"

#include <algorithm>

#include "view/cosmetic_random.hpp"
#include "view/sway.hpp"

namespace dusk {
namespace {

constexpr int room_to_fly = 3;  // tiles
constexpr int flock_gap = 11;   // px
constexpr int take_off_ticks = 14;
constexpr int not_frightened = -1;  // as the age of a Fright

}  // namespace

Wildlife::Wildlife(const Atlas& atlas)
    : bird_{atlas.animation("bird_resting"), atlas.animation("bird_flying"), {105, -115}, 2},
      insect_{atlas.animation("insect_resting"), atlas.animation("insect_flying"), {16, -44}, 6},
      bat_{atlas.animation("bat_resting"), atlas.animation("bat_flying"), {170, 6}, 7} {}

void Wildlife::draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan,
                    std::span<const Fright> frights, int ticks) const {
    for_tiles_in(inset(whole_picture.moved(viewpoint.corner), -2 * tile_px), [&](Vec tile) {
        if (!is_perch(tile) || std::ranges::count(frights, tile, &Fright::tile) > 0) return;
        draw_flock(painter, viewpoint, plan, {.tile = tile, .age = not_frightened}, ticks);
    });
    for (const Fright& fright : frights) {
        if (fright.age < long_ago / 2) draw_flock(painter, viewpoint, plan, fright, ticks);
    }
}

const Wildlife::Species* Wildlife::species_on(const GroundPlan& plan, Vec tile) const {
    const auto has_room = [&](int way) {
        return std::ranges::all_of(std::initializer_list<int>{-1, 0, 1}, [&](int aside) {
            const Vec near = tile + Vec{aside, 0};
            return plan.is_rock(near) && plan.air_beyond(near, {0, way}, room_to_fly) == room_to_fly;
        });
    };
    if (plan.is_cave(tile + Vec{0, 1}) && has_room(1)) return &bat_;
    if (!plan.is_outdoors(tile - Vec{0, 1}) || !has_room(-1)) return nullptr;
    return tile.x % 2 == 0 ? &bird_ : &insect_;
}

void Wildlife::draw_flock(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, const Fright& fright,
                          int ticks) const {
    const Species* species = species_on(plan, fright.tile);
    if (species == nullptr) return;
    const Vec perch = corner_of(fright.tile) + Vec{0, species == &bat_ ? tile_px : 0};
    CosmeticRandom random(fright.tile.x, fright.tile.y);
    const int count = random.between(1, 3);
    for (int one = 0; one < count; ++one) {
        const Vec home = perch + Vec{one * flock_gap + random.between(-4, 0), 0};
        const int facing = random.one_in(2) ? 1 : -1;
        const int head_start = random.between(0, 300);
        const Vec zeal{random.between(70, 130), random.between(80, 120)};  // percent
        const int flown = fright.age - random.between(0, 10);
        if (flown < 0) {
            painter.sprite(species->resting.looped(ticks + head_start), home - viewpoint.corner, {.facing = facing});
            continue;
        }
        const int time = flown * flown / (flown + take_off_ticks);  // it gathers speed
        const Vec gone{fright.direction * species->speed.x * zeal.x * time / (100 * ticks_per_second),
                       species->speed.y * zeal.y * time / (100 * ticks_per_second)};
        const Vec at = home + gone + Vec{0, sway(flown, 26 + head_start % 16, species->wander)};
        if (flown > take_off_ticks && plan.is_rock(tile_of(at + Vec{0, 6}))) continue;  // it has gone behind the rock
        painter.sprite(species->flying.looped(flown), at - viewpoint.corner, {.facing = fright.direction});
    }
}

}  // namespace dusk

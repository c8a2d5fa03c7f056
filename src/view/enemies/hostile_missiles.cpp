#include "view/enemies/hostile_missiles.hpp"

#include <algorithm>
#include <cstdlib>

namespace dusk {
namespace {

constexpr int catching_ticks = 4;
constexpr int dying_down_ticks = 16;

/// Its frames are slopes, from a climb of two in three to the same dive.
Sprite along(const Animation& slopes, Vec velocity) {
    const int steepest = std::max(std::abs(velocity.x) * 2 / 3, 1);
    return slopes.over(velocity.y + steepest, 2 * steepest);
}

}  // namespace

HostileMissiles::HostileMissiles(Atlases& atlases)
    : atlas_(atlases.atlas("enemy_missiles")),
      fire_(atlas_.animation("fire")),
      embers_(atlas_.animation("embers")),
      mark_(atlas_.animation("powder_mark")) {
    atlas_.animation(Missile::wave_sprite);
}

void HostileMissiles::check(const Move& move) const {
    if (move.is_thrown()) atlas_.animation(move.missile);
}

void HostileMissiles::draw(Painter& painter, const Missile& missile, const Viewpoint& viewpoint) const {
    if (missile.is_from_hero() || missile.kind == MissileKind::blast) return;
    painter.sprite(frame_of(missile), viewpoint.place(missile.was, missile.at), {.facing = missile.heading()});
}

void HostileMissiles::draw_landing(Painter& painter, const Missile& missile, const Viewpoint& viewpoint,
                                   const Terrain& terrain, const Tuning& tuning) const {
    if (missile.kind != MissileKind::lobbed || missile.burn_time != 0) return;
    if (const auto floor = landing_of(missile, terrain, tuning.items.throw_gravity))
        painter.sprite(mark_.looped(missile.ticks), viewpoint.place(*floor));
}

Sprite HostileMissiles::frame_of(const Missile& missile) const {
    if (missile.kind == MissileKind::fire) {
        const bool is_low = missile.ticks < std::max(catching_ticks, missile.smoulders) ||
                            missile.burn_time - missile.ticks < dying_down_ticks;
        return (is_low ? embers_ : fire_).looped(missile.ticks);
    }
    const Animation frames = atlas_.animation(missile.sprite);
    return missile.kind == MissileKind::aimed ? along(frames, missile.velocity) : frames.looped(missile.ticks);
}

}  // namespace dusk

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

HostileMissiles::HostileMissiles(const Atlas& atlas)
    : bolt_(atlas.animation("bolt")),
      knife_(atlas.animation("knife")),
      firepot_(atlas.animation("firepot")),
      wave_(atlas.animation("wave")),
      fire_(atlas.animation("fire")),
      embers_(atlas.animation("embers")) {}

void HostileMissiles::draw(Painter& painter, const Missile& missile, const Tuning& tuning,
                           const Viewpoint& viewpoint) const {
    if (const auto sprite = frame_of(missile, tuning)) {
        painter.sprite(*sprite, viewpoint.place(missile.was, missile.at), {.facing = missile.heading()});
    }
}

std::optional<Sprite> HostileMissiles::frame_of(const Missile& missile, const Tuning& tuning) const {
    switch (missile.kind) {
        case MissileKind::bolt: return along(bolt_, missile.velocity);
        case MissileKind::knife: return along(knife_, missile.velocity);
        case MissileKind::firepot: return firepot_.looped(missile.ticks);
        case MissileKind::wave: return wave_.looped(missile.ticks);
        case MissileKind::fire: {
            const int left = tuning.chief.fire_time - missile.ticks;
            return (missile.ticks < catching_ticks || left < dying_down_ticks ? embers_ : fire_).looped(missile.ticks);
        }
        case MissileKind::bullet:
        case MissileKind::bomb: break;
    }
    return std::nullopt;
}

}  // namespace dusk

#include "game/world/missile.hpp"

#include <algorithm>
#include <cstdlib>

namespace dusk {

Box Missile::box() const {
    const auto centred = [this](const Box& shape) { return shape.moved(at - shape.centre()); };
    switch (kind) {
        case MissileKind::aimed: return centred(harm.box);
        case MissileKind::wave:
        case MissileKind::fire: return harm.box.moved(at);
        case MissileKind::bullet: return centred({0, 0, px(8), px(4)});
        case MissileKind::bomb:
        case MissileKind::blast:
        case MissileKind::lobbed: break;
    }
    return centred({0, 0, px(8), px(8)});
}

Missile aim_missile(Vec from, Vec target, int facing, int speed) {
    const long long ahead = std::max((target.x - from.x) * facing, px(1));
    const long long steepest = speed * 2 / 3;
    const long long climb =
        std::clamp((target.y - from.y) * static_cast<long long>(speed) / ahead, -steepest, steepest);
    return Missile::from(MissileKind::aimed, from, {facing * speed, static_cast<int>(climb)});
}

Missile lob_missile(Vec from, Vec target, int speed, int gravity) {
    const Vec span = target - from;
    const int shortest_flight = 2 * ticks_per_second / 3;  // time enough to step away
    const int flight = std::max(shortest_flight, std::abs(span.x) / std::max(speed, 1));
    const int rise = gravity * (flight + 1) / 2 - span.y / flight;
    return Missile::from(MissileKind::lobbed, from, {span.x / flight, -rise});
}

bool Smoke::lies_between(Vec one, Vec other, int radius) const {
    const Vec nearest{std::clamp(at.x, std::min(one.x, other.x), std::max(one.x, other.x)),
                      std::clamp(at.y, std::min(one.y, other.y), std::max(one.y, other.y))};
    return is_within(at, nearest, radius);
}

}  // namespace dusk

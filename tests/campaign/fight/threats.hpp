// Reading a danger: when it will reach her, and which answer the game teaches for it.
#pragma once

#include "campaign/sight.hpp"
#include "game/enemies/chief.hpp"
#include "game/objects/keg.hpp"

namespace dusk {

enum class Answer : std::uint8_t { parry, block, squat, jump, dodge, leave };

struct Threat {
    Answer answer{};
    int ticks = 0;  // until it lands
    int side = 1;   // the way to face, to dodge or to leave
};

inline Answer answer_to(const Move& move, const Tuning& tuning) {
    if (move.name == "lunge") return Answer::block;
    if (move.name == "sweep" || move.name == "trip") return Answer::jump;
    if (!tuning.of(move).blockable) return Answer::dodge;
    return move.is_thrown() ? Answer::squat : Answer::parry;
}

/// A place that will burst or burn. She leaves it by the nearer edge that has a floor beyond it.
inline std::optional<Threat> threat_of_place(const Sight& sight, const Box& place, int ticks) {
    const Box her = sight.her.body.box();
    if (!widened(place, ticks > 0 ? tile_size / 2 : 0).overlaps(her)) return std::nullopt;
    const auto is_open = [&](int side) {
        const int offset = (side > 0 ? place.right - her.left : place.left - her.right) + side * tile_size;
        return sight.has_floor_for(offset) && !sight.is_burning(her.moved({offset, 0}));
    };
    const bool is_in_the_middle = sight.distance_to(place.centre()) < tile_size;
    const int out = is_in_the_middle ? sight.her.body.facing : -sight.side_of(place.centre());
    if (is_open(out) || is_open(-out)) return Threat{Answer::leave, ticks, is_open(out) ? out : -out};
    const ObjectData* fight = sight.fight();
    return Threat{Answer::dodge, ticks, fight != nullptr ? sight.side_of(fight->body.feet) : out};
}

/// The chief is in the air, and will come down near her.
inline std::optional<Threat> threat_of_leap(const Sight& sight, const EnemyData& boss) {
    const int ticks =
        2 * sight.tuning.of(boss.kind()).own<chief::OwnStats>().leap_speed / sight.tuning.air.gravity - boss.age();
    const Vec landing{boss.body.feet.x + boss.body.velocity.x * ticks, sight.her.body.feet.y};
    const Box blow = sight.tuning.of(*boss.move).box.placed(landing, boss.body.facing);
    return threat_of_place(sight, blow, ticks);
}

inline std::optional<Threat> threat_of(const Sight& sight, const EnemyData& enemy) {
    if (enemy.is<chief::Leap>()) return threat_of_leap(sight, enemy);
    const bool is_warning =
        enemy.is<behaviour::Telegraph>() && !enemy.is<chief::Crouch>() && enemy.age() >= sight.skill.reaction;
    if (!is_warning && (!enemy.is<behaviour::Strike>() || enemy.blow_spent)) return std::nullopt;
    if (enemy.move->arcs) return std::nullopt;  // she watches the pot instead

    const MoveTuning& attack = sight.tuning.of(*enemy.move);
    const Box her = Box::standing_at(sight.her.body.feet, standing_size);  // or she would bob up from a squat
    Box swept = attack.box;
    swept.right +=
        enemy.move->is_thrown() ? attack.range : attack.speed * (attack.active - (is_warning ? 0 : enemy.age()));
    if (!widened(swept, tile_size).placed(enemy.body.feet, enemy.body.facing).overlaps(her)) return std::nullopt;

    const int gap = sight.distance_to(enemy.body.feet) - attack.box.right - standing_size.x / 2;
    const int longest = enemy.move->is_thrown() ? attack.wind_up : attack.active;
    const int travel = gap > 0 && attack.speed > 0 ? std::min(gap / attack.speed, longest) : 0;
    const int ticks = (is_warning ? attack.wind_up - enemy.age() : 0) + travel;
    return Threat{answer_to(*enemy.move, sight.tuning), ticks, sight.side_of(enemy.body.feet)};
}

inline std::optional<Threat> threat_of(const Sight& sight, const keg::Lit& fuse, Vec at) {
    return threat_of_place(sight, grown(Box{}.moved(at), sight.tuning.items.keg_radius), fuse.fuse - fuse.age);
}

inline std::optional<Threat> threat_of(const Sight& sight, const Missile& missile) {
    if (missile.is_from_hero() || missile.kind == MissileKind::blast) return std::nullopt;
    if (missile.kind == MissileKind::fire)
        return threat_of_place(sight, missile.box(), std::max(0, missile.smoulders - missile.ticks) / 4);
    if (missile.kind == MissileKind::lobbed) {
        const Missile landed = come_down(missile, sight.terrain, sight.tuning);
        const Box place = missile.burn_time > 0 ? missile.harm.box : grown({}, missile.harm.box.right);
        return threat_of_place(sight, place.moved(landed.at), landed.ticks + 1);
    }

    const Vec feet = sight.her.body.feet;
    const Box box = missile.box();
    const int heading = sign(missile.velocity.x);
    const int touching = (box.right - box.left + standing_size.x) / 2;
    const int ahead = (feet.x - missile.at.x) * heading;
    if (ahead < -touching) return std::nullopt;
    const int arrives = std::max(0, ahead - touching) / std::abs(missile.velocity.x);
    const int leaves = (ahead + touching) / std::abs(missile.velocity.x) + 1;
    if (missile.kind == MissileKind::wave) return Threat{Answer::jump, arrives, -heading};

    const int highest = box.top + std::min(missile.velocity.y * arrives, missile.velocity.y * leaves);
    const int lowest = box.bottom + std::max(missile.velocity.y * arrives, missile.velocity.y * leaves);
    if (highest >= feet.y || lowest <= feet.y - standing_size.y) return std::nullopt;
    return Threat{lowest <= feet.y - low_size.y ? Answer::squat : Answer::block, arrives, -heading};
}

}  // namespace dusk

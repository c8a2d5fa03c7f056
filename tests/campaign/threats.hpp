// Reading an attack: when it will reach her, and which answer the game teaches for it.
#pragma once

#include "campaign/sight.hpp"
#include "game/enemies/chief.hpp"

namespace dusk {

enum class Answer : std::uint8_t { parry, block, squat, jump, dodge };

struct Threat {
    Answer answer{};
    int ticks = 0;  // until it lands
    int side = 1;   // the way to face, or to dodge
};

inline Answer answer_to(const Move& move, const Tuning& tuning) {
    if (move.name == "lunge") return Answer::block;
    if (move.name == "sweep") return Answer::jump;
    if (!tuning.of(move).blockable) return Answer::dodge;
    return move.is_thrown() ? Answer::squat : Answer::parry;
}

inline Box widened(const Box& box, int by) { return {box.left - by, box.top, box.right + by, box.bottom}; }

/// The chief is in the air, and will come down near her.
inline std::optional<Threat> threat_of_leap(const Sight& sight, const EnemyData& boss) {
    const int ticks =
        2 * sight.tuning.of(boss.kind()).own<chief::OwnStats>().leap_speed / sight.tuning.air.gravity - boss.age();
    const Vec landing{boss.body.feet.x + boss.body.velocity.x * ticks, sight.her.body.feet.y};
    const Box blow = sight.tuning.of(*boss.move).box.placed(landing, boss.body.facing);
    if (!widened(blow, tile_size).overlaps(sight.her.body.box())) return std::nullopt;
    return Threat{Answer::dodge, ticks, -boss.body.facing};
}

inline std::optional<Threat> threat_of(const Sight& sight, const EnemyData& enemy) {
    if (enemy.is<chief::Leap>()) return threat_of_leap(sight, enemy);
    const bool is_warning =
        enemy.is<behaviour::Telegraph>() && !enemy.is<chief::Crouch>() && enemy.age() >= sight.skill.reaction;
    if (!is_warning && (!enemy.is<behaviour::Strike>() || enemy.blow_spent)) return std::nullopt;
    if (enemy.move->name == "firepot") return std::nullopt;  // she watches the pot instead

    const MoveTuning& attack = sight.tuning.of(*enemy.move);
    const Box her = Box::standing_at(sight.her.body.feet, standing_size);  // or she would bob up from a squat
    Box swept = attack.box;
    swept.right +=
        enemy.move->is_thrown() ? attack.range : attack.speed * (attack.active - (is_warning ? 0 : enemy.age()));
    if (!widened(swept, tile_size).placed(enemy.body.feet, enemy.body.facing).overlaps(her)) return std::nullopt;

    const int gap = sight.distance_to(enemy.body.feet) - attack.box.right - standing_size.x / 2;
    const int travel = gap > 0 && attack.speed > 0 ? std::min(gap / attack.speed, attack.wind_up) : 0;
    const bool comes_to_her = enemy.move->is_thrown() || enemy.move->name == "lunge";
    const int ticks = (is_warning ? attack.wind_up - enemy.age() : 0) + (comes_to_her ? travel : 0);
    return Threat{answer_to(*enemy.move, sight.tuning), ticks, sight.side_of(enemy.body.feet)};
}

/// A pot that will burst at her feet, or the fire that she stands in. She dodges out by the nearer edge.
inline std::optional<Threat> threat_of_fire(const Sight& sight, Missile fire) {
    int ticks = 0;
    for (; fire.kind == MissileKind::lobbed && fire.at.y < sight.her.body.feet.y; ++ticks) {
        fire.velocity.y += sight.tuning.items.throw_gravity;
        fire.at = fire.at + fire.velocity;
    }
    const Box flames = fire.harm.box.moved({fire.at.x, sight.her.body.feet.y});
    if (!flames.overlaps(sight.her.body.box())) return std::nullopt;
    const int out = -sight.side_of(fire.at);
    return Threat{Answer::dodge, ticks, sight.has_floor_for(out * sight.tuning.dodge.distance) ? out : -out};
}

inline std::optional<Threat> threat_of(const Sight& sight, const Missile& missile) {
    if (missile.is_from_hero()) return std::nullopt;
    if (missile.kind == MissileKind::lobbed || missile.kind == MissileKind::fire) return threat_of_fire(sight, missile);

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

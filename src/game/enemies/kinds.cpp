#include "game/enemies/kinds.hpp"

#include <cstdlib>

#include "game/enemies/enemy.hpp"

namespace dusk::behaviour {
namespace {

To<WindUp> close_in_for(Enemy& enemy, Move move) {
    if (enemy.may_attack(move)) {
        enemy.self.move = move;
        return go<WindUp>;
    }
    enemy.close_in(enemy.tuning.of(move).range * 3 / 4);
    return handled;
}

bool suits_the_chief(const Enemy& chief, Move move) {
    if (move == chief.self.move || !chief.may_attack(move)) return false;
    if (move == Move::firepot && !chief.self.second_phase) return false;
    const bool needs_room = move == Move::lunge || is_thrown(move);
    return !needs_room || std::abs(chief.offset_to_hero()) >= chief.tuning.chief.close_quarters;
}

/// Any attack that suits the distance, but never the same one twice running.
std::optional<Move> choose_attack(Enemy& chief) {
    FixedVector<Move, move_names.size()> choices;
    for (const Move move : {Move::cleave, Move::sweep, Move::lunge, Move::knives, Move::leap, Move::firepot}) {
        if (suits_the_chief(chief, move)) choices.push_back(move);
    }
    if (choices.empty()) return std::nullopt;
    return choices[static_cast<std::size_t>(chief.world.random.below(static_cast<int>(choices.size())))];
}

}  // namespace

// The swordsman and the brute. The brute's shield is in EnemyData::is_shielded_from.

To<WindUp> Chase::on(Enemy& enemy, Tick) { return close_in_for(enemy, Move::slash); }

To<WindUp> Advance::on(Enemy& enemy, Tick) { return close_in_for(enemy, Move::club); }

// The crossbowman

To<Aim> KeepDistance::on(Enemy& enemy, Tick) {
    if (!enemy.turn_towards(sign(enemy.offset_to_hero()))) return handled;
    const bool is_crowded = std::abs(enemy.offset_to_hero()) < enemy.tuning.crossbowman.keeps_away;
    if (is_crowded && enemy.walk(-enemy.body.facing, enemy.stats.chase_speed)) return handled;
    if (enemy.may_attack(Move::bolt)) {
        enemy.self.move = Move::bolt;
        return go<Aim>;
    }
    enemy.close_in(enemy.tuning.of(Move::bolt).range * 7 / 8);
    return handled;
}

After<Fire> Aim::timeout(Enemy& enemy) { return enemy.current_move().wind_up; }

void Fire::on_enter(Enemy& enemy) { enemy.throw_missile(); }

After<Reload> Fire::timeout(Enemy& enemy) { return enemy.current_move().active; }

void Reload::on_enter(Enemy& enemy) { enemy.cue(CueKind::enemy_reload); }

After<KeepDistance> Reload::timeout(Enemy& enemy) { return enemy.current_move().recover; }

// The chief

To<WindUp, Crouch, Roar> Stalk::on(Enemy& enemy, Tick) {
    const bool is_badly_hurt = enemy.self.health * 100 <= enemy.stats.health * enemy.tuning.chief.second_phase;
    if (is_badly_hurt && !enemy.self.second_phase) return go<Roar>;
    const std::optional<Move> move = choose_attack(enemy);
    if (!move) {
        enemy.close_in(enemy.tuning.of(Move::sweep).range * 3 / 4);
        return handled;
    }
    enemy.self.move = *move;
    if (move == Move::leap) return go<Crouch>;
    return go<WindUp>;
}

After<> Crouch::timeout(Enemy& enemy) { return enemy.current_move().wind_up; }
To<Leap> Crouch::on(Enemy& enemy, TimeUp) {
    const int flight = ceil_div(2 * enemy.tuning.chief.leap_speed, enemy.tuning.air.gravity);
    const int facing = enemy.body.facing;
    const int distance =
        std::clamp(enemy.offset_to_hero() * facing - enemy.body.size.x, 0, enemy.current_move().speed * flight);
    const bool can_land = has_floor_ahead(enemy.body, enemy.terrain, facing * distance);
    return go<Leap>(can_land ? facing * distance / flight : 0);
}

void Leap::on_enter(Enemy& enemy) {
    enemy.body.velocity = {speed, -enemy.tuning.chief.leap_speed};
    enemy.cue(CueKind::leap);
}

Stay Leap::on(Enemy&, Look) { return handled; }

To<Strike> Leap::on(Enemy& enemy, Tick) {
    if (enemy.body.on_ground) return go<Strike>;
    enemy.body.velocity.x = speed;
    return handled;
}

void Roar::on_enter(Enemy& enemy) {
    enemy.self.second_phase = true;
    enemy.cue(CueKind::roar);
}

After<Stalk> Roar::timeout(Enemy& enemy) { return enemy.tuning.chief.roar; }

}  // namespace dusk::behaviour

namespace dusk::dummy {

To<Hurt, Staggered> Alive::on(Enemy& enemy, Struck hit) {
    if (enemy.self.health == 0) enemy.self.health = enemy.stats.health;
    if (hit.staggers) return go<Staggered>;
    return go<Hurt>;
}

After<Stand> Hurt::timeout(Enemy& enemy) { return enemy.stats.hurt; }

After<Stand> Staggered::timeout(Enemy& enemy) { return enemy.stats.stagger; }

}  // namespace dusk::dummy

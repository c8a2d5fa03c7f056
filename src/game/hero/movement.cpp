#include "game/hero/movement.hpp"

#include <cstdlib>

#include "game/hero/hero.hpp"

namespace dusk::movement {
namespace {

/// The way of standing that the held buttons, her hands and the ceiling call for.
To<Idle, Walk, Run, Squat> stance(const Hero& hero) {
    if ((hero.intent.down && !hero.is_thrusting()) || !hero.has_headroom()) return go<Squat>;
    if (hero.intent.direction == 0 || hero.why_cannot_move() || hero.is_sword_out()) return go<Idle>;
    if (hero.intent.run) return go<Run>;
    return go<Walk>;
}

void turn(Hero& hero) {
    if (hero.intent.direction != 0 && !hero.is_swinging()) hero.body.facing = hero.intent.direction;
}

void limit_speed(Hero& hero, int speed) { hero.body.velocity.x = std::clamp(hero.body.velocity.x, -speed, speed); }

/// Speeds her up or slows her down towards `speed` in the held direction.
Stay stride(Hero& hero, int speed) {
    const auto& ground = hero.tuning.ground;
    int& current = hero.body.velocity.x;
    const int wanted = hero.intent.direction * speed;
    const bool is_gaining = sign(current) != -sign(wanted) && std::abs(current) < std::abs(wanted);
    current = approach(current, wanted,
                       is_gaining ? ceil_div(speed, ground.speed_up) : ceil_div(ground.run_speed, ground.slow_down));
    return handled;
}

void drop(Hero& hero) { hero.body.pull_down(hero.tuning.air.gravity, hero.tuning.air.fall_speed); }

To<Hurt, Dead> suffer(Hero& hero, Wounded wound) {
    hero.end_action();
    hero.body.velocity = {wound.knockback, std::max(hero.body.velocity.y, 0)};
    if (hero.self.health == 0) return go<Dead>;
    return go<Hurt>(wound.knockback);
}

Stay pick_next_item(Hero& hero) {
    if (!hero.bag.quick_item(hero.items)) return refuse(Reason::no_item);
    hero.bag.pick_next_quick_item(hero.items);
    hero.cue(CueKind::next_item);
    return handled;
}

}  // namespace

// OnGround

To<Idle, Walk, Run, Squat> OnGround::on(Hero& hero, Steer) {
    turn(hero);
    const bool sets_off = hero.intent.direction != 0 && hero.has_sheathed_for(hero.tuning.sword.sheathe_hold);
    const bool ducks = hero.intent.down && !hero.self.is<Squat>();
    if (sets_off || ducks) hero.end_sheathe();

    const auto wanted = stance(hero);
    if (hero.self.machines.main.is_at(wanted)) return handled;
    return wanted;
}

To<Jump> OnGround::on(Hero& hero, JumpPressed) {
    if (const auto reason = hero.why_cannot_move()) return refuse(*reason);
    hero.end_sheathe();
    return go<Jump>;
}

To<Dodge> OnGround::on(Hero& hero, DodgePressed) {
    if (const auto reason = hero.why_needs_floor()) return refuse(*reason);  // a swing is no reason
    if (hero.self.dodge_cooldown > 0) return refuse(Reason::dodge_cooling);
    if (hero.is_reloading()) hero.end_action();
    hero.end_sheathe();
    return go<Dodge>(hero.intent.direction != 0 ? hero.intent.direction : hero.body.facing);
}

Stay OnGround::on(Hero& hero, NextItemPressed) { return pick_next_item(hero); }

To<Fall> OnGround::on(Hero& hero, FloorLost) {
    const bool walked_off = hero.body.velocity.x != 0 && !hero.why_cannot_move() && !hero.self.is<Dodge>();
    if (hero.why_needs_floor()) hero.end_action();
    // One more, because the next tick's timers run before its presses.
    return go<Fall>(walked_off ? hero.tuning.air.coyote + 1 : 0);
}

To<Hurt, Dead> OnGround::on(Hero& hero, Wounded wound) { return suffer(hero, wound); }

// Idle, Walk, Run

Stay Idle::on(Hero& hero, Propel) {
    if (!hero.why_cannot_move()) return stride(hero, 0);
    // A slash steps no further than the floor goes. The thrust is a commitment.
    const int step = hero.body.facing * hero.swing_step();
    const bool may_step = hero.is_thrusting() || has_floor_ahead(hero.body, hero.terrain, step);
    hero.body.velocity.x = may_step ? step : 0;
    return handled;
}

Stay Walk::on(Hero& hero, Propel) { return stride(hero, hero.tuning.ground.walk_speed); }

Stay Run::on(Hero& hero, Propel) { return stride(hero, hero.tuning.ground.run_speed); }

// Run does not leave: if the thrust starts, the next steering stops her.
Stay Run::on(Hero& hero, AttackPressed) { return hero.attack_from_run(); }

Stay Run::on(Hero&, DefendHeld) { return refuse(Reason::running); }

// Squat

void Squat::on_enter(Hero& hero) { limit_speed(hero, hero.tuning.ground.crawl_speed); }

Stay Squat::on(Hero& hero, Propel) {
    if (!hero.why_cannot_move() && !hero.is_sword_out()) return stride(hero, hero.tuning.ground.crawl_speed);
    hero.body.velocity.x = 0;
    return handled;
}

To<Fall> Squat::on(Hero& hero, JumpPressed) {
    if (!hero.why_cannot_move() && hero.terrain.is_on_planks_alone(hero.body.box())) {
        hero.end_sheathe();
        hero.body.feet.y += px(1);  // a plank holds only feet that are exactly on it
        return go<Fall>;
    }
    if (!hero.has_headroom()) return refuse(Reason::low_ceiling);
    return unhandled;
}

// Dodge

void Dodge::on_enter(Hero& hero) { hero.cue(CueKind::dodge); }

void Dodge::on_exit(Hero& hero) { hero.self.dodge_cooldown = hero.tuning.dodge.cooldown; }

After<> Dodge::timeout(Hero& hero) { return hero.tuning.dodge.duration; }
To<Idle, Walk, Run, Squat> Dodge::on(Hero& hero, TimeUp) {
    limit_speed(hero, hero.intent.direction == direction ? hero.tuning.ground.walk_speed : 0);
    return stance(hero);
}

Stay Dodge::on(Hero&, Steer) { return handled; }

Stay Dodge::on(Hero& hero, Propel) {
    // It starts at three times the speed that it ends with, and covers its distance exactly.
    const long long whole = hero.tuning.dodge.duration;
    const auto covered = [&](int ticks) {
        return hero.tuning.dodge.distance * (ticks * (3 * whole - ticks)) / (2 * whole * whole);
    };
    hero.body.velocity.x = direction * static_cast<int>(covered(age + 1) - covered(age));
    return handled;
}

Stay Dodge::on(Hero&, JumpPressed) { return refuse(Reason::dodging); }
Stay Dodge::on(Hero&, DodgePressed) { return refuse(Reason::dodging); }
Stay Dodge::on(Hero&, DefendHeld) { return refuse(Reason::dodging); }
Stay Dodge::on(Hero&, ItemPressed) { return refuse(Reason::dodging); }

// InAir

void InAir::on_enter(Hero& hero) {
    limit_speed(hero, hero.tuning.ground.run_speed);
    top_speed = std::max(std::abs(hero.body.velocity.x), hero.tuning.ground.walk_speed);
}

Stay InAir::on(Hero& hero, Steer) {
    turn(hero);
    return handled;
}

Stay InAir::on(Hero& hero, Propel) {
    const auto& air = hero.tuning.air;
    Vec& velocity = hero.body.velocity;
    if (hero.intent.direction != 0) {
        const int grip = ceil_div(top_speed * air.air_control, hero.tuning.ground.speed_up * 100);
        velocity.x = approach(velocity.x, hero.intent.direction * top_speed, grip);
    }
    const bool hangs = hero.intent.jump && std::abs(velocity.y) < air.apex_speed;
    hero.body.pull_down(hangs ? ceil_div(air.gravity, 2) : air.gravity, air.fall_speed);
    return handled;
}

Stay InAir::on(Hero&, JumpPressed) { return refuse(Reason::in_the_air); }
Stay InAir::on(Hero&, DodgePressed) { return refuse(Reason::in_the_air); }
Stay InAir::on(Hero&, DefendHeld) { return refuse(Reason::in_the_air); }
Stay InAir::on(Hero&, ItemPressed) { return refuse(Reason::in_the_air); }
Stay InAir::on(Hero& hero, NextItemPressed) { return pick_next_item(hero); }

To<Idle, Walk, Run, Squat> InAir::on(Hero& hero, Landed) {
    hero.cue(CueKind::land);
    return stance(hero);
}

To<Hurt, Dead> InAir::on(Hero& hero, Wounded wound) { return suffer(hero, wound); }

// Jump, Fall

void Jump::on_enter(Hero& hero) {
    hero.body.velocity.y = -hero.tuning.air.jump_speed;
    hero.cue(CueKind::jump);
}

To<Fall> Jump::on(Hero& hero, Tick) {
    if (hero.body.velocity.y < 0) return handled;
    return go<Fall>;
}

Stay Jump::on(Hero& hero, Propel) {
    if (!hero.intent.jump) hero.body.velocity.y = std::max(hero.body.velocity.y, -hero.tuning.air.released_speed);
    return unhandled;  // InAir does the rest
}

Stay Fall::on(Hero&, Tick) {
    count_down(coyote);
    return handled;
}

To<Jump> Fall::on(Hero& hero, JumpPressed press) {
    if (coyote == 0) return unhandled;
    return OnGround{}.on(hero, press);
}

// Hurt, Dead

void Hurt::on_exit(Hero& hero) { hero.self.invulnerable_ticks = hero.tuning.hero.mercy; }

After<> Hurt::timeout(Hero& hero) { return hero.tuning.hero.hurt; }
To<Idle, Walk, Run, Squat, Fall> Hurt::on(Hero& hero, TimeUp) {
    if (!hero.body.on_ground) return go<Fall>;
    return stance(hero);
}

Stay Hurt::on(Hero& hero, Propel) {
    hero.body.velocity.x = knockback * (hero.tuning.hero.hurt - age) / hero.tuning.hero.hurt;
    drop(hero);
    return handled;
}

Stay Hurt::on(Hero&, Press) { return refuse(Reason::hurt); }

To<Hurt, Dead> Hurt::on(Hero& hero, Wounded wound) { return suffer(hero, wound); }

Stay Dead::on(Hero& hero, Propel) {
    hero.body.velocity.x =
        approach(hero.body.velocity.x, 0, ceil_div(hero.tuning.hero.knockback, hero.tuning.hero.hurt));
    drop(hero);
    return handled;
}

Stay Dead::on(Hero&, Press) { return refuse(Reason::dead); }

To<Idle> Dead::on(Hero&, Revived) { return go<Idle>; }

}  // namespace dusk::movement

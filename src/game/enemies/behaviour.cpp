#include "game/enemies/behaviour.hpp"

#include <cstdlib>

#include "game/enemies/enemy.hpp"

namespace dusk::behaviour {
namespace {

constexpr int between_hops = 12;
constexpr int after_finding_no_way = 45;
constexpr int bell_distance = px(26);

/// Whether his attack has gone too far for a hit to stop it.
bool is_committed(const Enemy& enemy) {
    if (!enemy.self.is<Attacking>() || enemy.self.is<Recover>()) return false;
    const int wound_up_for = enemy.self.is<Telegraph>() ? enemy.self.age() + 1 : enemy.current_move().wind_up;
    return wound_up_for > enemy.stats.committed;
}

bool is_hero_in_the_way(const Enemy& enemy, const ObjectData& bell) {
    const Body& hero = enemy.world.hero.body;
    const int to_bell = bell.body.feet.x - enemy.body.feet.x;
    const int to_hero = hero.feet.x - enemy.body.feet.x;
    return sign(to_hero) == sign(to_bell) && std::abs(to_hero) < std::min(std::abs(to_bell), 4 * tile_size) &&
           std::abs(hero.feet.y - enemy.body.feet.y) < enemy.body.size.y;
}

// Not in Dead's entry hook, since loading a save enters Dead again.
void drop_loot_and_keep_victory(Enemy& enemy) {
    const std::size_t first_loot = enemy.world.objects.size();
    enemy.drop_loot();
    if (enemy.self.kind().is_boss) enemy.world.keep_victory(enemy.self, first_loot);
}

}  // namespace

To<Engaged, Hurt, Staggered, Dead> Alive::on(Enemy& enemy, Struck hit) {
    if (enemy.self.health == 0) {
        drop_loot_and_keep_victory(enemy);
        return go<Dead>(hit.knockback);
    }
    if (hit.staggers) return go<Staggered>(hit.knockback);
    if (enemy.stats.hurt > 0 && enemy.self.super_armour_ticks == 0 && !is_committed(enemy))
        return go<Hurt>(hit.knockback);
    if (enemy.self.is<Unaware, Hurt, Broken>()) return go<Engaged>;
    return handled;
}

To<Staggered> Alive::on(Enemy& enemy, Parried) {
    return go<Staggered>(-enemy.body.facing * enemy.tuning.slash(0).knockback);
}

To<Broken> Alive::on(Enemy&, WornDown) { return go<Broken>; }

// However slow he is to turn, he follows her as she sails over him: only a dodge finds his back.
Stay Alive::on(Enemy& enemy, HeroAirborne) {
    enemy.face_hero();
    return handled;
}

// Not knowing where she is

To<Notice> Unaware::on(Enemy& enemy, Look) {
    if (!enemy.sees_hero()) return handled;
    return go<Notice>;
}

To<Notice> Unaware::on(Enemy&, Summoned) { return go<Notice>; }

Stay Unaware::on(Enemy&, HeroAirborne) { return handled; }

Stay Patrol::on(Enemy& enemy, Tick) {
    const EnemyPost& post = enemy.self.post;
    const int from_post = enemy.body.feet.x - post.feet.x;
    if (pause_ticks > 0) {
        if (--pause_ticks == 0) enemy.body.facing = -enemy.body.facing;
    } else if (post.patrol > 0) {
        const bool is_at_end = from_post * enemy.body.facing >= post.patrol;
        if (is_at_end || !enemy.walk(enemy.body.facing, enemy.stats.walk_speed))
            pause_ticks = enemy.tuning.enemies.patrol_rest;
    } else if (std::abs(from_post) <= enemy.stats.walk_speed) {
        enemy.turn_towards(post.facing);
    } else if (enemy.turn_towards(-sign(from_post))) {
        enemy.walk(enemy.body.facing, enemy.stats.walk_speed);
    }
    return handled;
}

void Search::on_enter(Enemy& enemy) { enemy.cue(CueKind::lose_sight); }

To<Patrol> Search::on(Enemy& enemy, Tick) {
    const int patience = enemy.tuning.enemies.search;
    if (age >= patience && !enemy.is_near_smoke()) return go<Patrol>;
    // He casts about: a few steps, a pause, and a few steps back.
    const int leg = ceil_div(patience, 2);
    if (age % leg == 0) enemy.body.facing = -enemy.body.facing;
    if (age % leg < leg / 2) enemy.walk(enemy.body.facing, enemy.stats.walk_speed);
    return handled;
}

void Notice::on_enter(Enemy& enemy) { enemy.cue(CueKind::notice); }

Stay Notice::on(Enemy& enemy, Tick) {
    enemy.turn_towards(sign(enemy.offset_to_hero()));
    return handled;
}

After<Engaged> Notice::timeout(Enemy& enemy) { return enemy.tuning.enemies.notice; }

// Fighting

To<Search, ToBell, Hop, Cover> Engaged::on(Enemy& enemy, Look) {
    EnemyData& self = enemy.self;
    if (self.owes_alarm) {
        const ObjectData* bell = enemy.bell_to_ring();
        self.owes_alarm = bell != nullptr;
        if (bell != nullptr && !is_hero_in_the_way(enemy, *bell)) return go<ToBell>;
    }
    if (enemy.is_blinded() || self.unseen_for >= enemy.tuning.enemies.memory) return go<Search>;
    if (!self.cannot_reach || !enemy.body.on_ground || self.next_hop_in > 0) return handled;
    if (enemy.pursues()) {
        const int percent = std::max(self.kind().leap_percent, 100);
        if (const auto launch = best_hop(enemy.body, self.last_seen, percent, enemy.terrain, enemy.tuning))
            return go<Hop>(*launch);
        self.next_hop_in = after_finding_no_way;
    }
    if (self.is_under_fire) return go<Cover>(self.last_seen);
    return handled;
}

To<WindUp> close_in_for(Enemy& enemy, const Move& move) {
    if (enemy.may_attack(move)) {
        enemy.self.move = &move;
        return go<WindUp>;
    }
    enemy.close_to_range_of(move);
    return handled;
}

void Attacking::on_enter(Enemy& enemy) { enemy.self.blow_spent = false; }

void Attacking::on_exit(Enemy& enemy) {
    const auto own_cooldown = enemy.self.kind().attack_cooldown;
    enemy.self.attack_cooldown = own_cooldown != nullptr ? own_cooldown(enemy) : enemy.stats.rest;
}

void Telegraph::on_enter(Enemy& enemy) {
    enemy.cue(enemy.current_move().blockable ? CueKind::telegraph : CueKind::telegraph_unblockable);
}

// The tick comes before a child's timer, so an attack from off screen is called off even at its last moment.
To<Engaged> Telegraph::on(Enemy& enemy, Tick) {
    if (enemy.is_on_screen()) return handled;
    return go<Engaged>;
}

After<Strike> WindUp::timeout(Enemy& enemy) { return enemy.current_move().wind_up; }

void Strike::on_enter(Enemy& enemy) { enemy.cue(CueKind::strike); }

// A blow that is on its way lands where it was aimed, whether or not he can still see her.
Stay Strike::on(Enemy&, Look) { return handled; }
Stay Strike::on(Enemy&, HeroAirborne) { return handled; }

After<Recover> Strike::timeout(Enemy& enemy) { return enemy.current_move().active; }

Stay Strike::on(Enemy& enemy, Tick) {
    const MoveTuning& attack = enemy.current_move();
    if (age < attack.active) enemy.walk(enemy.body.facing, attack.speed);
    return handled;
}

After<Engaged> Recover::timeout(Enemy& enemy) { return enemy.current_move().recover; }

// Getting at her, or out of her way

void Hop::on_enter(Enemy& enemy) { take_off(enemy.body, launch); }

Stay Hop::on(Enemy&, Look) { return handled; }

To<Engaged> Hop::on(Enemy& enemy, Tick) {
    enemy.self.next_hop_in = between_hops;
    if (enemy.body.on_ground) return go<Engaged>;
    enemy.body.velocity.x = launch.x;
    return handled;
}

To<Engaged> Cover::on(Enemy& enemy, Tick) {
    if (is_within(enemy.self.last_seen, hero_was, 2 * tile_size)) return handled;
    enemy.self.is_under_fire = false;
    return go<Engaged>;
}

// Calling for help, and answering

To<Ring, Engaged> ToBell::on(Enemy& enemy, Tick) {
    if (const ObjectData* bell = enemy.bell_to_ring()) {
        const Vec offset = bell->body.feet - enemy.body.feet;
        if (!enemy.turn_towards(sign(offset.x))) return handled;
        if (is_within(offset, {}, bell_distance)) return go<Ring>;
        if (is_hero_in_the_way(enemy, *bell)) return go<Engaged>;
        if (std::abs(offset.x) > px(4) && enemy.hurry(enemy.body.facing, enemy.stats.chase_speed)) return handled;
    }
    enemy.self.owes_alarm = false;  // another has rung it, or there is no way there
    return go<Engaged>;
}

After<> Ring::timeout(Enemy& enemy) { return enemy.tuning.enemies.ringing; }
To<Engaged> Ring::on(Enemy& enemy, TimeUp) {
    if (const ObjectData* bell = enemy.bell_to_ring()) enemy.ring(*bell);
    enemy.self.owes_alarm = false;
    return go<Engaged>;
}

To<Entering> Offstage::on(Enemy&, Summoned) { return go<Entering>; }

void Entering::on_enter(Enemy& enemy) {
    enemy.face_hero();
    enemy.cue(CueKind::entrance);
}

After<Engaged> Entering::timeout(Enemy& enemy) { return enemy.tuning.enemies.entrance; }

// Coming off worse

Stay Hurt::on(Enemy& enemy, Tick) {
    enemy.reel(knockback, age);
    enemy.turn_towards(sign(enemy.offset_to_hero()));  // or hits from behind would hold him for ever
    return handled;
}

After<Engaged> Hurt::timeout(Enemy& enemy) { return enemy.stats.hurt; }

void Staggered::on_enter(Enemy& enemy) { enemy.cue(CueKind::stagger); }

void Staggered::on_exit(Enemy& enemy) { enemy.self.stagger_immune_ticks = enemy.stats.poise; }

Stay Staggered::on(Enemy& enemy, Tick) {
    enemy.reel(knockback, age);
    return handled;
}

After<Engaged> Staggered::timeout(Enemy& enemy) { return enemy.stats.stagger; }

// Further hits neither cut a stagger short nor draw it out.
Stay Staggered::on(Enemy& enemy, Struck) { return enemy.self.health == 0 ? unhandled : handled; }

Stay Staggered::on(Enemy&, HeroAirborne) { return handled; }

void Broken::on_enter(Enemy& enemy) {
    enemy.self.flurry = {};
    enemy.self.super_armour_ticks = 0;
    enemy.cue(CueKind::posture_break);
}

void Broken::on_exit(Enemy& enemy) {
    enemy.self.posture_damage = 0;
    enemy.self.stagger_immune_ticks = enemy.stats.poise;
}

After<Engaged> Broken::timeout(Enemy& enemy) { return enemy.tuning.posture.broken; }

Stay Broken::on(Enemy& enemy, Struck hit) { return hit.is_heavy || enemy.self.health == 0 ? unhandled : handled; }
Stay Broken::on(Enemy&, Parried) { return handled; }
Stay Broken::on(Enemy&, HeroAirborne) { return handled; }

void Dead::on_enter(Enemy& enemy) { enemy.cue(enemy.self.kind().is_boss ? CueKind::boss_falls : CueKind::enemy_death); }

Stay Dead::on(Enemy& enemy, Tick) {
    // A boss's own sound waits for him to sink to his knee, or the blow would drown it.
    if (enemy.self.kind().is_boss && age == ticks_per_second) enemy.cue(CueKind::enemy_death);
    enemy.reel(knockback, age);
    return handled;
}

}  // namespace dusk::behaviour

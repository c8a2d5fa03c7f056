// An enemy as a value, and what anyone may read from him.
#pragma once

#include "game/enemies/behaviour.hpp"
#include "game/tuning.hpp"
#include "game/world/body.hpp"

namespace dusk {

struct EnemyData {
    /// His machine is not started yet: see `World::add_enemy`.
    static EnemyData at_post(const EnemyPost& post, const Tuning& tuning);

    EnemyPost post;
    EnemyMachine machine;
    Body body;
    int health = 0;
    const Move* move = nullptr;  // the attack that he is making, or made last

    Vec last_seen;  // the hero's feet, at the height of the floor that she last stood on
    int unseen_for = 0;
    int turning_for = 0;
    int attack_cooldown = 0;
    int stagger_immune_ticks = 0;  // until a bomb or a broken guard can stagger him again
    int alert_ticks = 0;           // in which a wound still tells him where the hero is

    int posture_damage = 0;  // how much of his posture has gone
    int posture_recovers_in = 0;
    Flurry flurry;
    int super_armour_ticks = 0;  // in which he will not flinch
    int blows_blocked = 0;       // by her shield, since she last parried him
    int next_hop_in = 0;         // ticks until he looks for a way to her again
    bool cannot_reach = false;   // he wants to get at her, and walking will not do it
    bool is_under_fire = false;  // a bullet wounded him last, and he has not sat it out in cover
    bool owes_alarm = false;     // a lookout who has yet to ring a bell

    bool may_sleep = true;        // if the hero is far off. One who hunts her or is in the air carries on.
    bool blow_spent = false;      // his attack has met the hero
    bool met_this_swing = false;  // the hero's swing has met him

    const EnemyKind& kind() const { return *post.kind; }

    template <class... States>
    bool is() const {
        return machine.is<States...>();
    }
    bool is_dead() const { return health == 0; }
    /// He is nowhere yet: nothing sees, hits or draws him.
    bool is_offstage() const { return post.enters_later() && is<behaviour::Offstage>(); }
    bool is_in_play() const { return !is_dead() && !is_offstage(); }
    std::string_view leaf_name() const { return machine.leaf_name(); }
    std::string path() const { return machine.path(); }
    /// Ticks in the active state, if that is timed.
    int age() const { return machine.age(); }

    /// He knows where she is, as if he saw her.
    void hear_of(const Body& hero) {
        unseen_for = 0;
        last_seen = {hero.feet.x, hero.on_ground ? hero.feet.y : last_seen.y};
    }

    /// His weapon, in a tick in which it can hit.
    std::optional<Box> weapon(const Tuning& tuning) const;
    /// Whether a blow from this side meets a shield or a guard; 1 is his right.
    bool is_shielded_from(int side) const;

    bool operator==(const EnemyData&) const = default;
};

}  // namespace dusk

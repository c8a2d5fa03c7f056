// A test player's sword: whom to fight, and how to get through his guard.
#pragma once

#include "campaign/fight/gun.hpp"
#include "game/enemies/chief.hpp"

namespace dusk {

/// The nearest enemy whom she can reach without a jump. One who is broken, or runs for a bell, comes first.
inline const EnemyData* choose_foe(const Sight& sight) {
    const EnemyData* chosen = nullptr;
    int least = sight.tuning.enemies.reach_x;
    for (const EnemyData& enemy : sight.world.enemies) {
        const int offset = enemy.body.feet.x - sight.her.body.feet.x;
        if (!enemy.is_in_play() || enemy.kind().is_fixed || std::abs(offset) >= sight.tuning.enemies.reach_x) continue;
        const int distance =
            std::abs(offset) -
            (enemy.is<behaviour::Broken, behaviour::Staggered, behaviour::Alarm>() ? 2 * tile_size : 0);
        if (distance >= least) continue;
        const bool is_on_her_floor = sight.floor_of(enemy.body) == sight.her.body.feet.y && sight.has_floor_for(offset);
        if (!is_on_her_floor && (!sight.can_strike(enemy) || enemy.is_shielded_from(-sign(offset)))) continue;
        chosen = &enemy;
        least = distance;
    }
    return chosen;
}

/// In a jump, at whoever stands where she is going.
inline Input swing_in_passing(const Sight& sight) {
    const Body& her = sight.her.body;
    const auto is_in_the_way = [&](const EnemyData& enemy) {
        return enemy.is_in_play() && sight.side_of(enemy.body.feet) == her.facing && sight.can_strike(enemy);
    };
    return !her.on_ground && sight.her.is<action::Ready>() && std::ranges::any_of(sight.world.enemies, is_in_the_way)
               ? tap(Button::attack)
               : Input{};
}

class Offence {
public:
    Input attack(const Sight& sight, const EnemyData& foe) {
        const int side = sight.side_of(foe.body.feet);
        if (sight.her.is_swinging()) return follow_up(sight, foe);
        const bool is_in_reach = sight.can_strike(foe);
        const bool is_fire_ahead = !is_in_reach && is_fire_within(sight, side * tile_size);
        const bool is_resting = sight.game.ticks < rested_at_ && !foe.is<behaviour::Broken>();
        if (is_resting || is_fire_ahead || is_leaping(sight, foe)) return sight.face(side);
        if (sight.is_about_to_drop(foe)) return sight.face(side);
        if (is_fire_within(sight, side * swing_room)) return towards(-side);
        if (foe.is<prowler::Coil>() && sight.her.ammo > 0 && !is_in_reach) return sight.face(side);
        if (foe.is_shielded_from(-side)) return open_his_guard(sight, foe);

        const bool is_sneaking = foe.is<behaviour::Unaware>() && foe.body.facing == side;
        const bool is_read = expects(sight, foe, Hit::By::sword);
        const bool is_winding_up =
            foe.kind().is_boss && foe.is<behaviour::Telegraph>() && foe.age() >= sight.skill.reaction;
        const bool prefers_thrust =
            sight.skill.runs && !is_winding_up && (is_read || !is_in_reach) && !expects(sight, foe, Hit::By::thrust);
        if (prefers_thrust && !is_sneaking && !would_answer(sight, foe) && would_thrust_land(sight, foe))
            return thrust(sight, side);
        if (is_in_reach)
            return sight.face(side) | (is_read || would_answer(sight, foe) ? Input{} : tap(Button::attack));
        return towards(side, (sight.skill.runs || foe.is<behaviour::Alarm>()) && !is_sneaking);
    }

private:
    static constexpr int swing_room = px(8);  // a swing's own step must not carry her into a fire

    static bool is_fire_within(const Sight& sight, int offset) {
        return sight.is_burning(widened(sight.her.body.box().moved({offset / 2, 0}), std::abs(offset) / 2));
    }

    static bool is_leaping(const Sight& sight, const EnemyData& foe) {
        return foe.is<prowler::Vault, chief::Leap>() || (foe.is<chief::Crouch>() && foe.age() >= sight.skill.reaction);
    }

    /// He has steeled himself, and is about to hit back.
    static bool would_answer(const Sight& sight, const EnemyData& foe) {
        return sight.skill.counts_hits && foe.super_armour_ticks > 0 && foe.health > sight.tuning.slash(0).damage &&
               !foe.is<behaviour::Staggered, behaviour::Broken, behaviour::Recover, behaviour::Alarm>();
    }

    static Input thrust(const Sight& sight, int side) {
        return towards(side, true) | (sight.her.is<movement::Run>() ? tap(Button::attack) : Input{});
    }

    static bool would_thrust_land(const Sight& sight, const EnemyData& foe) {
        const SwingTuning& thrust = sight.tuning.sword.thrust;
        const int carry = thrust.step * (thrust.wind_up + thrust.active);
        const int distance = sight.distance_to(foe.body.feet);
        const int offset = sight.side_of(foe.body.feet) * std::min(carry + tile_size, distance + carry / 2);
        return distance < thrust.box.right + carry / 2 && sight.has_floor_for(offset) && !is_fire_within(sight, offset);
    }

    static bool can_slip_under(const Sight& sight, const EnemyData& foe) {
        return foe.kind().guards_front && foe.stagger_immune_ticks == 0 &&
               sight.distance_to(foe.body.feet) < sight.tuning.dodge.distance &&
               sight.distance_to(foe.body.feet) > 2 * tile_size && sight.can_dodge(sight.side_of(foe.body.feet));
    }

    /// A thrust opens a shield and a dodge gets under a spear, once he has his poise. Until then she draws his blow.
    static Input open_his_guard(const Sight& sight, const EnemyData& foe) {
        const int side = sight.side_of(foe.body.feet);
        if (foe.kind().has_shield && foe.stagger_immune_ticks == 0 && would_thrust_land(sight, foe))
            return thrust(sight, side);
        if (can_slip_under(sight, foe)) return sight.face(side) | tap(Button::attack);
        return sight.can_strike(foe) ? sight.face(side) : towards(side, sight.skill.runs);
    }

    /// She asks for the next hit only as this one ends, which leaves her free to defend instead.
    Input follow_up(const Sight& sight, const EnemyData& foe) {
        const auto* slash = sight.her.machines.get_if<action::Slash>();
        const int side = sight.side_of(foe.body.feet);
        if (slash == nullptr || side != sight.her.body.facing) return {};
        const SwingTuning& swing = sight.tuning.slash(slash->hit);
        if (foe.is_shielded_from(-side))
            return slash->age + 3 == swing.wind_up && can_slip_under(sight, foe) ? towards(side) | tap(Button::dodge)
                                                                                 : Input{};
        if (slash->hit == action::Slash::last_hit) rested_at_ = sight.game.ticks + sight.skill.breather;
        const bool goes_on = sight.can_strike(foe) && !is_leaping(sight, foe) &&
                             !is_fire_within(sight, side * 2 * swing_room) && !would_answer(sight, foe) &&
                             !expects(sight, foe, Hit::By::sword);
        return slash->age + 2 == swing.duration() && goes_on ? tap(Button::attack) : Input{};
    }

    int rested_at_ = 0;
};

}  // namespace dusk

// A test player's sword and gun: whom to fight, and with what.
#pragma once

#include "campaign/threats.hpp"

namespace dusk {

inline bool is_in_sword_reach(const Sight& sight, const EnemyData& enemy) {
    const Body& her = sight.her.body;
    const Box blade = widened(sight.tuning.slash(0).box, -px(3)).placed(her.feet, sight.side_of(enemy.body.feet));
    return blade.overlaps(enemy.body.box()) && sight.terrain.is_clear(her.centre(), enemy.body.centre());
}

/// The chief in his arena, or the nearest enemy whom she can reach without a jump.
inline const EnemyData* choose_foe(const Sight& sight) {
    if (const EnemyData* chief = sight.world.boss(); chief != nullptr && !chief->is_dead()) return chief;
    const EnemyData* nearest = nullptr;
    int least = sight.tuning.enemies.reach_x;
    for (const EnemyData& enemy : sight.world.enemies) {
        const Vec offset = enemy.body.feet - sight.her.body.feet;
        if (enemy.is_dead() || std::abs(offset.x) >= least) continue;
        if (!is_in_sword_reach(sight, enemy) && (offset.y != 0 || !sight.has_floor_for(offset.x))) continue;
        nearest = &enemy;
        least = std::abs(offset.x);
    }
    return nearest;
}

/// Shoots or reloads, whatever her legs are doing. Bullets are for crossbowmen and the chief, unless she has plenty.
inline Input work_the_gun(const Sight& sight, bool is_fighting) {
    if (!sight.her.is<action::Ready>()) return {};
    const Body& her = sight.her.body;
    const int spare = sight.world.bag.count(sight.content.items.ammo);
    const Vec muzzle = her.feet - Vec{0, sight.tuning.gun.muzzle_height};
    const Box line_of_fire = Box{5 * tile_size, 0, sight.tuning.enemies.reach_x, 1}.placed(muzzle, her.facing);
    const auto is_a_mark = [&](const EnemyData& enemy) {
        if (enemy.is_dead() || !line_of_fire.overlaps(enemy.body.box()) || enemy.is_shielded_from(-her.facing))
            return false;
        const bool is_worth_it =
            enemy.kind().name == "crossbowman" || enemy.kind().is_boss || spare > 3 * sight.tuning.gun.barrels;
        return is_worth_it && sight.terrain.is_clear(muzzle, {enemy.body.feet.x, muzzle.y});
    };
    if (sight.her.ammo > 0 && std::ranges::any_of(sight.world.enemies, is_a_mark)) return sight.key(Button::shoot);
    return !is_fighting && spare > 0 && sight.her.ammo < sight.tuning.gun.barrels ? tap(Button::reload) : Input{};
}

class Offence {
public:
    Input attack(const Sight& sight, const EnemyData& foe) {
        const int side = sight.side_of(foe.body.feet);
        const bool is_shielded = foe.is_shielded_from(-side);
        if (sight.her.is_swinging()) return is_shielded ? Input{} : follow_up(sight, foe);
        if (sight.game.ticks < rested_at_ || is_fire_ahead(sight, side)) return sight.face(side);

        // Nothing but a thrust opens a shield, and only once he has his poise back. Until then she draws his club.
        const bool may_thrust = is_shielded ? foe.poise == 0 : sight.skill.runs && !is_in_sword_reach(sight, foe);
        if (may_thrust && (is_shielded || !has_his_back_turned(sight, foe)) && would_thrust_land(sight, foe)) {
            return towards(side, true) | (sight.her.is<movement::Run>() ? tap(Button::attack) : Input{});
        }
        if (is_in_sword_reach(sight, foe)) return sight.face(side) | (is_shielded ? Input{} : tap(Button::attack));
        return towards(side, sight.skill.runs && !has_his_back_turned(sight, foe));
    }

private:
    static bool has_his_back_turned(const Sight& sight, const EnemyData& foe) {
        return foe.is<behaviour::Unaware>() && foe.body.facing == sight.side_of(foe.body.feet);
    }

    static bool would_thrust_land(const Sight& sight, const EnemyData& foe) {
        const SwingTuning& thrust = sight.tuning.sword.thrust;
        const int carry = thrust.step * (thrust.wind_up + thrust.active);
        return sight.distance_to(foe.body.feet) < thrust.box.right + carry / 2 &&
               sight.has_floor_for(sight.side_of(foe.body.feet) * carry);
    }

    static bool is_fire_ahead(const Sight& sight, int side) {
        const Box next = Box{0, -1, 4 * tile_size, 0}.placed(sight.her.body.feet, side);
        return std::ranges::any_of(sight.world.missiles, [&](const Missile& missile) {
            return missile.kind == MissileKind::fire && missile.box().overlaps(next);
        });
    }

    /// She asks for the next hit only as this one ends, which leaves her free to defend instead.
    Input follow_up(const Sight& sight, const EnemyData& foe) {
        const auto* slash = sight.her.machines.get_if<action::Slash>();
        if (slash == nullptr) return {};
        if (slash->hit == action::Slash::last_hit) rested_at_ = sight.game.ticks + sight.skill.breather;
        const bool is_ending = slash->age + 2 == sight.tuning.slash(slash->hit).duration();
        const bool is_ahead = sight.side_of(foe.body.feet) == sight.her.body.facing && is_in_sword_reach(sight, foe);
        return is_ending && is_ahead ? tap(Button::attack) : Input{};
    }

    int rested_at_ = 0;
};

}  // namespace dusk

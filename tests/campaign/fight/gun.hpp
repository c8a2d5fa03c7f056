// A test player's gun: what is worth a bullet, and when to jump or squat to line it up.
#pragma once

#include "campaign/sight.hpp"
#include "game/enemies/duelist.hpp"
#include "game/enemies/prowler.hpp"
#include "game/objects/keg.hpp"

namespace dusk {

/// Whether the duelist has seen enough hits of this sort to turn the next aside.
inline bool expects(const Sight& sight, const EnemyData& enemy, Hit::By by) {
    if (enemy.kind().expects == nullptr || enemy.is<behaviour::Staggered, behaviour::Broken>()) return false;
    return enemy.flurry.last == by &&
           enemy.flurry.alike >= sight.tuning.of(enemy.kind()).own<duelist::OwnStats>().repeats;
}

/// Whether a bullet from this high above her feet would get there.
inline bool is_in_line(const Sight& sight, const Box& target, int height) {
    const Vec muzzle = sight.her.body.feet - Vec{0, height};
    const Vec middle = target.centre();
    return muzzle.y >= target.top && muzzle.y < target.bottom && sight.distance_to(middle) < sight.tuning.gun.range &&
           sight.terrain.is_clear(muzzle, {middle.x, muzzle.y});
}

inline bool is_open_to_a_bullet(const Sight& sight, const EnemyData& enemy) {
    return enemy.is_in_play() && !enemy.is<behaviour::Cover>() &&
           !enemy.is_shielded_from(-sight.side_of(enemy.body.feet)) && !expects(sight, enemy, Hit::By::bullet);
}

/// Bullets are for those who keep their distance or are in mid-air, unless she has plenty.
inline bool is_worth_a_bullet(const Sight& sight, const EnemyData& enemy) {
    if (!enemy.is_in_play() || sight.distance_to(enemy.body.feet) > sight.tuning.enemies.reach_x ||
        !is_open_to_a_bullet(sight, enemy))
        return false;
    if (enemy.is<prowler::Vault>()) return true;
    const bool is_near = is_within(enemy.body.feet, sight.her.body.feet, 4 * tile_size);
    const bool has_plenty = sight.carried("bullet") > 3 * sight.tuning.gun.barrels;
    const bool shoots = !enemy.kind().moves.empty() && enemy.kind().moves.front()->is_thrown();
    return !is_near && (has_plenty || shoots || enemy.owes_alarm);
}

inline bool is_worth_a_bullet(const Sight& sight, const ObjectData& keg) {
    if (!keg.kind->explodes || !keg.is<keg::Whole>()) return false;
    const int radius = sight.tuning.items.keg_radius;
    const int distance = sight.distance_to(keg.body.feet);
    return distance > radius + tile_size && distance < sight.tuning.enemies.reach_x &&
           std::ranges::any_of(
               sight.world.enemies,
               [&](const EnemyData& enemy) {
                   return enemy.is_in_play() && is_within(enemy.body.feet, keg.body.feet, radius);
               });
}

inline bool can_fire(const Sight& sight) {
    const bool is_one_on_its_way = std::ranges::count(sight.world.missiles, MissileKind::bullet, &Missile::kind) > 0;
    return sight.her.ammo > 0 && !is_one_on_its_way && sight.her.is<action::Ready, action::Sheathe>();
}

/// Shoots or reloads, whatever her legs are doing.
inline Input work_the_gun(const Sight& sight, bool is_fighting) {
    const auto is_a_mark = [&](const auto& thing) {
        return sight.side_of(thing.body.feet) == sight.her.body.facing && is_worth_a_bullet(sight, thing) &&
               is_in_line(sight, thing.body.box(), sight.her.hand_height(sight.tuning));
    };
    if (can_fire(sight) &&
        (std::ranges::any_of(sight.world.enemies, is_a_mark) || std::ranges::any_of(sight.world.objects, is_a_mark)))
        return tap(Button::shoot);
    const bool has_room = sight.her.ammo < sight.tuning.gun.barrels && sight.carried("bullet") > 0;
    return !is_fighting && has_room && sight.her.is<action::Ready>() ? tap(Button::reload) : Input{};
}

/// Stops, turns and jumps, if that would bring someone on a ledge into her line of fire.
inline std::optional<Input> jump_for_a_shot(const Sight& sight) {
    constexpr int rise = px(56);  // short of the top of a jump
    const Body& her = sight.her.body;
    if (!can_fire(sight) || sight.floor_object() != nullptr || sight.is_under_fire()) return std::nullopt;
    for (const EnemyData& enemy : sight.world.enemies) {
        const int height = her.feet.y - enemy.body.feet.y + tile_size / 2;
        const int needed = height - sight.tuning.gun.muzzle_height;
        if (needed < tile_size / 2 || needed > rise || !enemy.body.on_ground || !is_worth_a_bullet(sight, enemy))
            continue;
        if (!is_in_line(sight, enemy.body.box(), height) ||
            sight.terrain.has_rock({her.box().left, her.box().top - needed - px(4), her.box().right, her.feet.y}))
            continue;
        const int side = sight.side_of(enemy.body.feet);
        return her.facing == side && her.velocity.x == 0 ? hold({Button::jump}) | tap(Button::jump) : sight.face(side);
    }
    return std::nullopt;
}

}  // namespace dusk

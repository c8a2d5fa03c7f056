// How the players with one trick fight. Each returns nothing when she has only to go on her way.
#pragma once

#include "campaign/fight/gun.hpp"

namespace dusk {

/// Through anyone who stands in her way.
inline std::optional<Input> slip_past(const Sight& sight, const EnemyData* foe) {
    const int facing = sight.her.body.facing;
    const bool is_in_the_way =
        foe != nullptr && sight.side_of(foe->body.feet) == facing && sight.distance_to(foe->body.feet) < 2 * tile_size;
    if (!is_in_the_way || sight.her.dodge_cooldown > 0 || !sight.can_dodge(facing)) return std::nullopt;
    return towards(facing) | tap(Button::dodge);
}

/// In ticks. Each seed has its own.
struct Rhythm {
    static constexpr std::array attacks{7, 4, 10, 14, 25};
    static constexpr std::array jumps{0, 0, 50, 0, 110, 35, 70};
    static constexpr int count = 2 * attacks.size() * jumps.size();  // the seeds that it takes to try them all

    static Rhythm of(int seed) {
        const auto index = static_cast<std::size_t>(seed);
        return {attacks.at(index % attacks.size()), jumps.at(index % jumps.size()), seed % 2 == 0};
    }

    int attack_every = 0;
    int jump_every = 0;  // 0 is never
    bool runs = true;
};

/// Heads for him, and mashes attack once he is near.
inline std::optional<Input> mash(const Sight& sight, const EnemyData* foe, const Rhythm& rhythm) {
    if (foe == nullptr) return std::nullopt;
    const int ticks = sight.game.ticks;
    Input input = towards(sight.side_of(foe->body.feet), rhythm.runs);
    if (sight.distance_to(foe->body.feet) > 5 * tile_size) return input;
    if (ticks % rhythm.attack_every == 0) input.pressed.add(Button::attack);
    if (rhythm.jump_every > 0 && ticks % rhythm.jump_every < rhythm.jump_every * 2 / 3) input.held.add(Button::jump);
    return input;
}

/// Keeps her shield towards whoever attacks, and pokes only at one who cannot hit back.
inline std::optional<Input> shelter_and_poke(const Sight& sight, const EnemyData* foe) {
    using namespace behaviour;
    const auto shelter_from = [&](Vec point) { return sight.face(sight.side_of(point)) | hold({Button::defend}); };
    for (const EnemyData& enemy : sight.world.enemies) {
        if (enemy.is<Telegraph, Strike>() &&
            is_within(enemy.body.feet, sight.her.body.feet, sight.tuning.of(*enemy.move).range + tile_size))
            return shelter_from(enemy.body.feet);
    }
    for (const Missile& missile : sight.world.missiles) {
        if (missile.kind == MissileKind::aimed && sight.side_of(missile.at) != missile.heading())
            return shelter_from(missile.at);
    }
    if (foe == nullptr) return std::nullopt;
    const int side = sight.side_of(foe->body.feet);
    if (!sight.can_strike(*foe)) return towards(side);
    const bool is_harmless = foe->is<Recover, Staggered, Broken, Unaware>() || foe->kind().moves.front()->is_thrown();
    if (is_harmless && !sight.her.is_swinging()) return sight.face(side) | tap(Button::attack);
    return shelter_from(foe->body.feet);
}

/// Shoots whoever is in line, standing or squatting, and keeps away from the rest.
inline std::optional<Input> snipe(const Sight& sight, const EnemyData* foe) {
    const auto& gun = sight.tuning.gun;
    for (const EnemyData& enemy : sight.world.enemies) {
        if (sight.her.ammo == 0 || !is_open_to_a_bullet(sight, enemy)) continue;
        const bool stands = is_in_line(sight, enemy.body.box(), gun.muzzle_height);
        if (!stands && !is_in_line(sight, enemy.body.box(), gun.low_muzzle_height)) continue;
        return sight.face(sight.side_of(enemy.body.feet)) | (stands ? Input{} : hold({Button::down})) |
               (can_fire(sight) ? tap(Button::shoot) : Input{});
    }
    if (sight.her.ammo == 0 && sight.carried("bullet") > 0 && sight.her.is<action::Ready>()) return tap(Button::reload);
    return slip_past(sight, foe);
}

}  // namespace dusk

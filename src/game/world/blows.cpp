// Weapons in the hand, hers and theirs.
#include "game/world/steps.hpp"

namespace dusk {
namespace {

/// The side of `target` that `attacker` is on. On the same spot, it is the side that the attacker came from.
int side_of(const Body& attacker, const Body& target) {
    const int side = sign(attacker.feet.x - target.feet.x);
    return side != 0 ? side : -attacker.facing;
}

/// A weapon's box may poke through a wall, but the weapon does not.
bool reaches(const Terrain& terrain, const Body& attacker, const Box& weapon, const Body& target) {
    if (!weapon.overlaps(target.box())) return false;
    const Vec shoulder{attacker.feet.x, attacker.box().top + px(8)};
    return terrain.is_exposed(target.box(), shoulder) || terrain.is_exposed(target.box(), attacker.centre());
}

}  // namespace

void swing_blade(const WorldContext& context) {
    World& world = context.world;
    const std::optional<Blade> blade = world.hero.blade(context.content.tuning);
    for (const std::size_t index : context.awake.enemies) {
        EnemyData& enemy = world.enemies[index];
        if (!blade) enemy.met_this_swing = false;
        if (!blade || enemy.met_this_swing || enemy.is_dead()) continue;
        if (!reaches(context.hero.terrain, world.hero.body, blade->box, enemy.body)) continue;

        enemy.met_this_swing = true;
        const SwingTuning& swing = *blade->swing;
        const bool is_heavy = enemy.is<behaviour::Broken>();
        context.enemy(index).take({blade->is_thrust ? Hit::By::thrust : Hit::By::sword, swing.damage, swing.knockback,
                                   side_of(world.hero.body, enemy.body), world.hero.is<movement::Dodge>()});
        world.hit_stop =
            std::max(world.hit_stop, is_heavy ? 2 * context.content.tuning.shield.hit_stop : swing.hit_stop);
    }
    for (const std::size_t index : context.awake.objects) {
        ObjectData& object = world.objects[index];
        if (!blade) object.met_this_swing = false;
        if (!blade || object.met_this_swing || !object.can_be_knocked()) continue;
        object.met_this_swing = reaches(context.hero.terrain, world.hero.body, blade->box, object.body);
        if (object.met_this_swing) context.object(index).dispatch(Knocked{});
    }
}

void land_enemy_blows(const WorldContext& context) {
    World& world = context.world;
    for (const std::size_t index : context.awake.enemies) {
        EnemyData& enemy = world.enemies[index];
        const std::optional<Box> weapon = enemy.weapon(context.content.tuning);
        if (!weapon || enemy.blow_spent || !reaches(context.hero.terrain, enemy.body, *weapon, world.hero.body))
            continue;

        const MoveTuning& attack = context.content.tuning.of(*enemy.move);
        const BlowResult result =
            land_blow(context, {attack.damage, side_of(enemy.body, world.hero.body), attack.blockable});
        enemy.blow_spent = result != BlowResult::missed;
        if (result == BlowResult::blocked)
            enemy.blows_blocked = std::min(enemy.blows_blocked + 1, context.content.tuning.enemies.patience);
        if (result == BlowResult::parried) context.enemy(index).recoil_from_parry();
    }
}

BlowResult land_blow(const WorldContext& context, const Blow& blow) {
    const BlowResult result = context.hero.take(blow);
    if (result == BlowResult::wounded) ++context.world.score.wounds;
    if (result == BlowResult::parried) {
        ++context.world.score.parries;
        context.world.hit_stop = std::max(context.world.hit_stop, context.content.tuning.shield.hit_stop);
    }
    return result;
}

}  // namespace dusk

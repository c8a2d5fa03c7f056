#include "game/world/world.hpp"

#include "game/world/steps.hpp"

namespace dusk {
namespace {

void remember_positions(World& world) {
    world.hero.body.was = world.hero.body.feet;
    for (EnemyData& enemy : world.enemies) enemy.body.was = enemy.body.feet;
    for (Pickup& pickup : world.pickups) pickup.body.was = pickup.body.feet;
    for (Missile& missile : world.missiles) missile.was = missile.at;
}

FixedVector<Box, max_enemies> blocking_bodies(const World& world) {
    FixedVector<Box, max_enemies> boxes;
    for (const EnemyData& enemy : world.enemies) {
        if (!enemy.is_dead()) boxes.push_back(enemy.body.box());
    }
    return boxes;
}

void move_everyone(const WorldContext& context) {
    World& world = context.world;
    context.hero.act(blocking_bodies(world));
    launch_hero_missiles(context);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        context.enemy(index).act();
    }
    world.smoke.erase_if([&](Smoke& cloud) { return ++cloud.ticks >= context.content.tuning.items.smoke_time; });
}

void land_staged_blow(const WorldContext& context, std::optional<StagedBlow> staged) {
    const int facing = context.hero.body.facing;
    if (staged) land_blow(context, {staged->damage, staged->from_front ? facing : -facing});
}

}  // namespace

World World::begin(const Content& content, std::size_t level) {
    World world;
    world.hero.health = content.tuning.hero.health;
    world.hero.ammo = content.tuning.gun.barrels;
    world.enter_level(content, level);
    return world;
}

void World::tick(const Content& content, Intent intent, Journal& journal, std::optional<StagedBlow> staged) {
    Hero her(hero, bag, content, terrain(content), intent, journal);
    const WorldContext context{*this, content, journal, her};
    remember_positions(*this);
    ++tally.ticks;

    if (leaving > 0) {
        leave_level(context);
        return;
    }
    if (hit_stop > 0) {
        --hit_stop;
        land_staged_blow(context, staged);
        return;
    }
    if (level_ticks++ == 0) {
        save_checkpoint(*this, hero.body.feet, checkpoint.shrine);
        journal.cue({CueKind::enter_level, hero.body.feet});
    }

    move_everyone(context);
    swing_blade(context);
    fly_missiles(context);
    land_enemy_blows(context);
    land_staged_blow(context, staged);
    her.steer();
    gather_pickups(context);

    if (const auto* dead = hero.machines.get_if<movement::Dead>()) {
        if (dead->age >= content.tuning.hero.death) respawn(context);
    } else {
        visit_places(context);
    }
}

const EnemyData* World::chief() const {
    const EnemyData* found = std::ranges::find(enemies, EnemyKind::chief, &EnemyData::kind);
    return found != enemies.end() ? found : nullptr;
}

fsm::Outcome World::use_item(const Content& content, ItemId item, Journal& journal) {
    const Intent as_she_is{.down = hero.is<movement::Squat>()};
    return Hero(hero, bag, content, terrain(content), as_she_is, journal).use(item);
}

std::optional<Reason> World::why_not_use(const Content& content, ItemId item) const {
    // She is a value, so the surest way to know is to ask a copy of her.
    HeroData copy = hero;
    Bag its_bag = bag;
    Journal unheard = Journal::muted();
    const fsm::Outcome outcome = Hero(copy, its_bag, content, terrain(content), {}, unheard).use(item);
    if (outcome.is_refused()) return reason_of(outcome);
    return std::nullopt;
}

void World::launch(const Missile& missile) {
    if (!missiles.full()) missiles.push_back(missile);
}

}  // namespace dusk

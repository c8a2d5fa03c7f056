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

FixedVector<Box, max_enemies> bodies_in_her_way(const World& world) {
    FixedVector<Box, max_enemies> boxes;
    for (const EnemyData& enemy : world.enemies) {
        if (!enemy.is_dead()) boxes.push_back(enemy.body.box());
    }
    return boxes;
}

void move_everyone(const Scene& scene) {
    World& world = scene.world;
    scene.hero.act(bodies_in_her_way(world));
    loose_her_missiles(scene);
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        scene.enemy(index).act();
    }
    world.smoke.erase_if([&](Smoke& cloud) { return ++cloud.ticks >= scene.content.tuning.items.smoke_time; });
}

void land_staged_blow(const Scene& scene, std::optional<StagedBlow> staged) {
    const int facing = scene.hero.body.facing;
    if (staged) land_blow(scene, {staged->damage, staged->from_front ? facing : -facing});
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
    const Scene scene{*this, content, journal, her};
    remember_positions(*this);
    ++tally.ticks;

    if (leaving > 0) {
        leave_level(scene);
        return;
    }
    if (hit_stop > 0) {
        --hit_stop;
        land_staged_blow(scene, staged);
        return;
    }
    if (level_ticks++ == 0) {
        save_checkpoint(*this, hero.body.feet, checkpoint.shrine);
        journal.cue({CueKind::enter_level, hero.body.feet});
    }

    move_everyone(scene);
    swing_blade(scene);
    fly_missiles(scene);
    land_enemy_blows(scene);
    land_staged_blow(scene, staged);
    her.steer();
    gather_pickups(scene);

    if (const auto* dead = hero.machines.get_if<movement::Dead>()) {
        if (dead->age >= content.tuning.hero.death) respawn(scene);
    } else {
        visit_places(scene);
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
    HeroData her_double = hero;
    Bag its_bag = bag;
    Journal unheard = Journal::muted();
    const fsm::Outcome outcome = Hero(her_double, its_bag, content, terrain(content), {}, unheard).use(item);
    if (outcome.is_refused()) return reason_of(outcome);
    return std::nullopt;
}

void World::launch(const Missile& missile) {
    if (!missiles.full()) missiles.push_back(missile);
}

}  // namespace dusk

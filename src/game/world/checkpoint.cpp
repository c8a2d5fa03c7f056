// Taking a checkpoint, and going back to it.
#include "game/objects/object.hpp"

namespace dusk {
namespace {

bool was_defeated(const Checkpoint& checkpoint, const EnemyData& enemy) {
    return std::ranges::count(checkpoint.defeated, enemy.post.id) > 0;
}

}  // namespace

void World::take_checkpoint(int object, Vec feet) {
    checkpoint.object = object;
    checkpoint.feet = feet;
    checkpoint.ammo = hero.ammo;
    checkpoint.bag = bag;
    checkpoint.objects = objects;
    checkpoint.terrain = terrain_changes;
    // The list only grows: those who fell before a save was loaded are no longer among the enemies.
    for (const EnemyData& enemy : enemies) {
        if (enemy.is_dead() && !was_defeated(checkpoint, enemy)) checkpoint.defeated.push_back(enemy.post.id);
    }
}

Objects World::objects_after_death() const {
    Objects after = checkpoint.objects;
    for (const ObjectData& now : objects) {
        if (!now.kind->is_hidden_find) continue;
        *std::ranges::find(after, now.id, &ObjectData::id) = now;
    }
    return after;
}

void World::return_to_checkpoint(const Content& content, Journal& journal) {
    bag = checkpoint.bag;
    hero.ammo = checkpoint.ammo;
    objects = objects_after_death();
    terrain_changes = checkpoint.terrain;
    boss_fight.reset();
    missiles.clear();
    smoke.clear();
    for (ObjectData& object : objects) {
        object.body.was = object.body.feet;
        Object(*this, object, content, journal).dispatch(HeroReturned{});
    }
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        if (was_defeated(checkpoint, enemies[index])) continue;
        enemies[index] = EnemyData::at_post(enemies[index].post, content.tuning);
        start_enemy(content, index);
    }
}

}  // namespace dusk

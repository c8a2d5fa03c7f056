// Taking a checkpoint, and going back to it.
#include "game/objects/object.hpp"

namespace dusk {
namespace {

constexpr int last_flames = ticks_per_second;

/// Ages and places are left out, and so are the states that a gate or lift goes through by itself.
bool is_saved_alike(const ObjectData& one, const ObjectData& other) {
    const bool has_lasting_state = one.kind->is_saved && !one.kind->is_moving_solid;
    return one.id == other.id && one.contents == other.contents &&
           (!has_lasting_state || one.machine.leaf_name() == other.machine.leaf_name());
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
        if (enemy.is_dead() && !checkpoint.has_defeated(enemy.post.id)) checkpoint.defeated.push_back(enemy.post.id);
    }
}

bool World::renew_checkpoint() {
    if (!is_at_checkpoint) return false;
    const std::size_t defeated = checkpoint.defeated.size();
    const bool is_same = bag == checkpoint.bag && hero.ammo == checkpoint.ammo &&
                         terrain_changes.broken == checkpoint.terrain.broken &&
                         std::ranges::equal(objects, checkpoint.objects, is_saved_alike);
    take_checkpoint(checkpoint.object, checkpoint.feet);
    return !is_same || checkpoint.defeated.size() != defeated;
}

// The rest of the level still goes back: a lift that stayed up could leave her with no way on from the checkpoint.
void World::keep_victory(const EnemyData& boss, std::size_t first_loot) {
    if (!checkpoint.has_defeated(boss.post.id)) checkpoint.defeated.push_back(boss.post.id);
    for (std::size_t index = first_loot; index < objects.size() && !checkpoint.objects.full(); ++index) {
        checkpoint.objects.push_back(objects[index]);
    }
    for (Missile& missile : missiles) missile.burn_time = std::min(missile.burn_time, missile.ticks + last_flames);
    wants_save = true;
}

Objects World::objects_after_death() const {
    Objects after = checkpoint.objects;
    for (const ObjectData& now : objects) {
        if (!now.kind->outlasts_death) continue;
        *std::ranges::find(after, now.id, &ObjectData::id) = now;
    }
    return after;
}

void World::return_to_checkpoint(const Content& content, Journal& journal) {
    bag = checkpoint.bag;
    hero.ammo = checkpoint.ammo;
    objects = objects_after_death();
    terrain_changes = checkpoint.terrain;
    is_at_checkpoint = false;
    boss_fight.reset();
    missiles.clear();
    smoke.clear();
    for (ObjectData& object : objects) {
        object.body.was = object.body.feet;
        Object(*this, object, content, journal).dispatch(HeroReturned{});
    }
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        if (checkpoint.has_defeated(enemies[index].post.id)) continue;
        enemies[index] = EnemyData::at_post(enemies[index].post, content.tuning);
        start_enemy(content, index);
    }
}

}  // namespace dusk

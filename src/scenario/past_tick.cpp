#include "scenario/past_tick.hpp"

namespace dusk {

void PastTerrain::set(const TerrainChanges& terrain) {
    broken.set(terrain.broken);
    solids.set(terrain.solids);
}

void PastTerrain::copy_to(TerrainChanges& terrain) const {
    terrain.broken = broken.get();
    solids.copy_to(terrain.solids);
}

void PastCheckpoint::set(const Checkpoint& checkpoint) {
    object = checkpoint.object;
    feet = checkpoint.feet;
    ammo = checkpoint.ammo;
    bag.set(checkpoint.bag);
    objects.set(checkpoint.objects);
    terrain.set(checkpoint.terrain);
    defeated.set(checkpoint.defeated);
}

void PastCheckpoint::copy_to(Checkpoint& checkpoint) const {
    checkpoint.object = object;
    checkpoint.feet = feet;
    checkpoint.ammo = ammo;
    checkpoint.bag = bag.get();
    objects.copy_to(checkpoint.objects);
    terrain.copy_to(checkpoint.terrain);
    checkpoint.defeated = defeated.get();
}

void PastWorld::set(const World& world) {
    WorldCore::operator=(world);
    enemies.set(world.enemies);
    objects.set(world.objects);
    missiles.set(world.missiles);
    terrain.set(world.terrain_changes);
    PastCheckpoint latest = checkpoint.copy();
    latest.set(world.checkpoint);
    checkpoint.set(latest);
}

void PastWorld::copy_to(World& world) const {
    world.WorldCore::operator=(*this);
    enemies.copy_to(world.enemies);
    objects.copy_to(world.objects);
    missiles.copy_to(world.missiles);
    terrain.copy_to(world.terrain_changes);
    checkpoint.get().copy_to(world.checkpoint);
}

void PastGame::set(const Game& game) {
    world.set(game.world);
    stack = game.stack;
    controls = game.controls;
    saved.set(game.saved);
    records.set(game.records);
    lesson.set(game.lesson);
    preferences = game.preferences;
    ticks = game.ticks;
    scene = game.scene;
}

void PastGame::copy_to(Game& game) const {
    world.copy_to(game.world);
    game.stack = stack;
    game.controls = controls;
    game.saved = saved.get();
    game.records = records.get();
    game.lesson = lesson.get();
    game.preferences = preferences;
    game.ticks = ticks;
    game.scene = scene;
}

}  // namespace dusk

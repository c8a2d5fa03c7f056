#include "scenario/past_tick.hpp"

namespace dusk {

void PastWorld::set(const World& world) {
    WorldCore::operator=(world);
    enemies.set(world.enemies);
    objects.set(world.objects);
    missiles.set(world.missiles);
    solids.set(world.terrain_changes.solids);
    broken_tiles.set(world.terrain_changes.broken);
    checkpoint.set(world.checkpoint);
}

void PastWorld::copy_to(World& world) const {
    world.WorldCore::operator=(*this);
    enemies.copy_to(world.enemies);
    objects.copy_to(world.objects);
    missiles.copy_to(world.missiles);
    solids.copy_to(world.terrain_changes.solids);
    world.terrain_changes.broken = broken_tiles.get();
    world.checkpoint = checkpoint.get();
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

// A level or a boss that is played again for a better result.
#include <cstdlib>

#include "game/world/world.hpp"

namespace dusk {
namespace {

/// The checkpoint that is nearest to the arena, or else the start.
Vec checkpoint_before_arena(const Level& level) {
    const Vec arena = level.arena()->feet();
    const auto distance = [&](Vec feet) { return std::abs(feet.x - arena.x) + std::abs(feet.y - arena.y); };
    Vec nearest = level.start;
    for (const Placement& placed : level.objects) {
        if (placed.kind->is_checkpoint && distance(placed.feet()) < distance(nearest)) nearest = placed.feet();
    }
    return nearest;
}

}  // namespace

World World::begin_replay(const Content& content, const Course& course) {
    World world = begin(content, course.level);
    world.bag = content.replay_bag;
    for (ObjectData& object : world.objects) {
        const std::string_view state = object.kind->state_in_a_replay;
        if (!state.empty()) world.start_object(content, object, state);
    }
    if (course.boss != nullptr) {
        world.enemies.erase_if([](const EnemyData& enemy) { return !enemy.kind().is_boss; });
        world.objects.erase_if([](const ObjectData& object) { return object.kind->is_hidden_find; });
        world.hero.safe_ground = checkpoint_before_arena(world.level(content));
        world.hero.body.place(world.hero.safe_ground);
    }
    world.take_checkpoint(0, world.hero.body.feet);
    return world;
}

}  // namespace dusk

// The steps of a world's tick. World::tick shows their order.
#pragma once

#include "game/enemies/enemy.hpp"
#include "game/objects/object.hpp"
#include "game/world/world.hpp"

namespace dusk {

/// What a step works on.
struct WorldContext {
    World& world;
    const Content& content;
    Journal& journal;
    Hero& hero;
    const Awake& awake;

    Enemy enemy(std::size_t index) const { return {world, index, awake.enemies, content, journal}; }
    Object object(std::size_t index) const { return {world, world.objects[index], content, journal}; }
};

// blows.cpp
void swing_blade(const WorldContext& context);
void land_enemy_blows(const WorldContext& context);
BlowResult land_blow(const WorldContext& context, const Blow& blow);

// blasts.cpp
struct Blast {
    Vec at;
    Vec came_from;  // a point in the open, since `at` may be just inside the ground
    int radius = 0;
    int damage = 0;
    int damage_to_hero = 0;
};
void explode(const WorldContext& context, const Blast& blast);

// flight.cpp
void launch_hero_missiles(const WorldContext& context);
void fly_missiles(const WorldContext& context);

// object_steps.cpp
void move_solids(const WorldContext& context);
/// Those from `first_new` on were made in this tick.
void run_other_objects(const WorldContext& context, std::size_t first_new);
void take_asked_checkpoint(const WorldContext& context);

}  // namespace dusk

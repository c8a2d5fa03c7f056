// The steps of a world's tick. World::tick shows their order.
#pragma once

#include "game/enemies/enemy.hpp"
#include "game/world/world.hpp"

namespace dusk {

/// What a step works on.
struct Scene {
    World& world;
    const Content& content;
    Journal& journal;
    Hero& hero;

    Enemy enemy(std::size_t index) const { return {world, index, content, journal}; }
};

// blows.cpp
void swing_blade(const Scene& scene);
void land_enemy_blows(const Scene& scene);
BlowResult land_blow(const Scene& scene, const Blow& blow);

// flight.cpp
void loose_her_missiles(const Scene& scene);
void fly_missiles(const Scene& scene);

// pickups.cpp
void gather_pickups(const Scene& scene);

// places.cpp
void visit_places(const Scene& scene);
void save_checkpoint(World& world, Vec feet, int shrine);
void respawn(const Scene& scene);
void leave_level(const Scene& scene);

}  // namespace dusk

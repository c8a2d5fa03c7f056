// The steps of a world's tick. World::tick shows their order.
#pragma once

#include "game/enemies/enemy.hpp"
#include "game/world/world.hpp"

namespace dusk {

/// What a step works on.
struct WorldContext {
    World& world;
    const Content& content;
    Journal& journal;
    Hero& hero;

    Enemy enemy(std::size_t index) const { return {world, index, content, journal}; }
};

// blows.cpp
void swing_blade(const WorldContext& context);
void land_enemy_blows(const WorldContext& context);
BlowResult land_blow(const WorldContext& context, const Blow& blow);

// flight.cpp
void launch_hero_missiles(const WorldContext& context);
void fly_missiles(const WorldContext& context);

// pickups.cpp
void gather_pickups(const WorldContext& context);

// places.cpp
void visit_places(const WorldContext& context);
void save_checkpoint(World& world, Vec feet, int shrine);
void respawn(const WorldContext& context);
void leave_level(const WorldContext& context);

}  // namespace dusk

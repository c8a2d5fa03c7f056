// Everything that an enemy's machine can be told.
#pragma once

#include "game/any_machine.hpp"
#include "game/tick.hpp"

namespace dusk {

class Enemy;

/// Comes before each Tick, for a state to check whether he has seen the hero or lost her.
struct Look {};
/// A hit got past any shield. His health is already less.
struct Struck {
    int knockback = 0;
    bool staggers = false;
    bool is_heavy = false;
};
struct Parried {};
/// The last of his posture has gone.
struct WornDown {};
/// A bell, or his wave's turn in an encounter, calls him to the fight.
struct Summoned {};
/// Comes in each tick in which he sees the hero in the air, and only to an enemy who guards his front.
struct HeroAirborne {};

using EnemyEvents = fsm::List<Look, Tick, Struck, Parried, WornDown, Summoned, HeroAirborne>;
using EnemyMachine = AnyMachine<Enemy, EnemyEvents>;

}  // namespace dusk

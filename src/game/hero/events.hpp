// Everything that the hero's two machines can be told.
#pragma once

#include <optional>

#include "game/states.hpp"
#include "game/world/level.hpp"

namespace dusk {

class Hero;

/// Any button. A handler for this is a state's fallback for the presses that it does not name.
struct Press {};
struct JumpPressed : Press {};
struct DodgePressed : Press {};
struct DefendHeld : Press {};
struct AttackPressed : Press {};
/// What Run makes of an attack before it passes it on.
struct RunAttackPressed : Press {};
struct ShootPressed : Press {};
struct ReloadPressed : Press {};
struct NextItemPressed : Press {};
struct ItemPressed : Press {
    std::optional<ItemId> item;
};

/// Face and stand as the held buttons say. It comes three times a tick, so it must not add anything up.
struct Steer {};
/// Set the velocity for this tick's motion.
struct Propel {};
struct Landed {};
struct FloorLost {};
/// Her health is already less.
struct Wounded {
    int knockback = 0;
};
struct Revived {};
/// She would rather jump or defend than go on with the combo.
struct ComboDropped {};

using HeroEvents = fsm::List<Tick, Steer, Propel, Landed, FloorLost, Wounded, Revived, ComboDropped, JumpPressed,
                             DodgePressed, DefendHeld, AttackPressed, RunAttackPressed, ShootPressed, ReloadPressed,
                             ItemPressed, NextItemPressed, Press>;

}  // namespace dusk

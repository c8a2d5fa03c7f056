// Everything that a level object's machine can be told.
#pragma once

#include "game/any_machine.hpp"
#include "game/tick.hpp"

namespace dusk {

class Object;

/// The hero's sword or bullet has met it.
struct Knocked {};
/// A blast has gone off beside it.
struct Blasted {};
/// A lookout has struck it.
struct BellRung {};
/// Comes from an object that is wired to it.
struct Signal {
    /// `fight_is_on` comes in every tick of an encounter, so that a gate which had to give way tries again.
    /// `fight_is_past` keeps coming after it, so that its lifts still run.
    enum class Kind : std::uint8_t { toggled, fight_is_on, fight_is_won, fight_is_off, fight_is_past };
    Kind kind = Kind::toggled;

    bool sets_off() const { return kind == Kind::toggled || kind == Kind::fight_is_on; }
};
/// The hero is back at her checkpoint, after a death or from a save, and the object is as it was then.
struct HeroReturned {};

using ObjectEvents = fsm::List<Tick, Knocked, Blasted, BellRung, Signal, HeroReturned>;
using ObjectMachine = AnyMachine<Object, ObjectEvents>;

/// What the charts of all objects share.
template <class... OwnStates>
struct ObjectChart {
    using Context = Object;
    using States = fsm::List<OwnStates...>;
    using Events = ObjectEvents;
    using Clock = Tick;
    using Routed = fsm::List<>;
};

}  // namespace dusk

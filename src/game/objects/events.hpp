// Everything that a level object's machine can be told.
#pragma once

#include "game/any_machine.hpp"
#include "game/tick.hpp"

namespace dusk {

class Object;

/// The hero's sword or bullet has met it.
struct Knocked {};
/// An object that is wired to it has been worked.
struct Signal {};
/// The hero is back at her checkpoint, after a death or from a save, and the object is as it was then.
struct HeroReturned {};

using ObjectEvents = fsm::List<Tick, Knocked, Signal, HeroReturned>;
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

// Items on the ground. Those that a map places may hang in the air; the rest fall.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::pickup {

struct Available;
struct Declined;
struct Taken;

struct Lying : fsm::State {
    To<Declined, Taken> on(Object&, Tick);
};

struct Available : Lying {};

/// The hero is on it, and has been told that it does not fit in her bag.
struct Declined : Lying {
    To<Available> on(Object&, Tick);
};

/// The hero has put it down, and must step away before she can take it again.
struct Dropped : fsm::State {
    To<Available> on(Object&, Tick);
};

struct Taken : fsm::State {
    void on_enter(Object&);
};

struct Chart : ObjectChart<Lying, Available, Declined, Dropped, Taken> {
    static constexpr std::string_view name = "pickup";
};

extern const ObjectKind kind;

}  // namespace dusk::pickup

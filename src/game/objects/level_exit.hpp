// An area that leads to the next level, or to the ending.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::level_exit {

struct Barred;
struct Taken;

struct Open : fsm::State {
    To<Barred, Taken> on(Object&, Tick);
};

/// Nobody slips past a boss.
struct Barred : fsm::State {
    To<Open> on(Object&, Tick);
};

struct Taken : fsm::State {
    void on_enter(Object&);
};

struct Chart : ObjectChart<Open, Barred, Taken> {
    static constexpr std::string_view name = "exit";
};

extern const ObjectKind kind;

}  // namespace dusk::level_exit

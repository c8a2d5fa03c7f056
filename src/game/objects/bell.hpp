// An alarm bell. A lookout rings it once, which rouses every bandit within its reach and brings those who are `called`.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::bell {

struct Ringing;

inline constexpr int ringing_ticks = 150;

struct Silent : fsm::State {
    To<Ringing> on(Object&, BellRung);
};

struct Rung : fsm::State {};

struct Ringing : Timed<> {
    static constexpr After<Rung> timeout = ringing_ticks;

    Stay on(Object&, Tick);
};

struct Chart : ObjectChart<Silent, Ringing, Rung> {
    static constexpr std::string_view name = "bell";
};

extern const ObjectKind kind;

}  // namespace dusk::bell

// A fight that cannot be passed by. It shuts its gates, and brings in the enemies of its area wave by wave.
#pragma once

#include "game/objects/object_kind.hpp"
#include "game/states.hpp"

namespace dusk::encounter {

struct Fight;
struct Cleared;

struct Waiting : fsm::State {
    To<Fight> on(Object&, Tick);
};

/// The waves are not counted here: the enemies' own states say which is next, after a death or a load too.
struct Fight : Timed<> {
    int lull = 0;  // ticks since the last of a wave fell

    To<Cleared, Waiting> on(Object&, Tick);
    bool operator==(const Fight&) const = default;
};

struct Cleared : Timed<> {
    Stay on(Object&, Tick);
};

struct Chart : ObjectChart<Waiting, Fight, Cleared> {
    static constexpr std::string_view name = "encounter";
};

extern const ObjectKind kind;

}  // namespace dusk::encounter

// The training dummy has no senses, movement or death, so it shares none of the bandits' states.
#pragma once

#include "game/enemies/enemy_kind.hpp"
#include "game/states.hpp"

namespace dusk::dummy {

struct Stand;
struct Hurt;
struct Staggered;

struct Alive : fsm::State {
    To<Hurt, Staggered> on(Enemy&, Struck);
};

struct Stand : Alive {};

struct Hurt : Timed<Alive> {
    After<Stand> timeout(Enemy&);
};

struct Staggered : Timed<Alive> {
    After<Stand> timeout(Enemy&);
};

struct Chart {
    static constexpr std::string_view name = "dummy";
    using Context = Enemy;
    using States = fsm::List<Alive, Stand, Hurt, Staggered>;
    using Events = EnemyEvents;
    using Clock = Tick;
    using Routed = fsm::List<>;
};

extern const EnemyKind kind;

}  // namespace dusk::dummy

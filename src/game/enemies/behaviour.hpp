// The states that every bandit shares. A kind adds only its own way of fighting, under Engaged: see kinds.hpp.
#pragma once

#include <cstdint>

#include "game/states.hpp"

namespace dusk {

class Enemy;

/// Comes before each Tick: has he seen her, or lost her?
struct Look {};
/// It got past any shield, and his health is already less.
struct Struck {
    int knockback = 0;
    bool staggers = false;
};
struct Parried {};
/// Each tick in which he sees her in the air. Only one who has a shield to keep towards her is told.
struct SheIsAloft {};

using EnemyEvents = fsm::List<Look, Tick, Struck, Parried, SheIsAloft>;

namespace behaviour {

struct Search;
struct Patrol;
struct Notice;
struct Engaged;
struct Strike;
struct Recover;
struct Hurt;
struct Staggered;
struct Dead;

struct Alive : fsm::State {
    To<Engaged, Hurt, Staggered, Dead> on(Enemy&, Struck);
    To<Staggered> on(Enemy&, Parried);
    Stay on(Enemy&, SheIsAloft);
};

/// He does not know where she is, so a hit does extra damage.
struct Unaware : Alive {
    To<Notice> on(Enemy&, Look);
    Stay on(Enemy&, SheIsAloft);
};

struct Patrol : Unaware {
    int rest = 0;
    int ticks = 0;

    Stay on(Enemy&, Tick);
    bool operator==(const Patrol&) const = default;
};

struct Search : Unaware {
    int ticks = 0;

    void on_enter(Enemy&);
    To<Patrol> on(Enemy&, Tick);
    bool operator==(const Search&) const = default;
};

struct Notice : Alive {
    int ticks = 0;

    void on_enter(Enemy&);
    To<Engaged> on(Enemy&, Tick);
    bool operator==(const Notice&) const = default;
};

/// Fighting her. Going here enters its first child, which differs by kind.
struct Engaged : Alive {
    To<Search> on(Enemy&, Look);
};

/// Only so many may be in here at once.
struct Attacking : Engaged {
    void on_enter(Enemy&);
    void on_exit(Enemy&);
};

/// The warning before any attack.
struct Telegraph : Attacking {
    int ticks = 0;

    void on_enter(Enemy&);
    To<Engaged> on(Enemy&, Tick);
    bool is_over(const Enemy&) const;
    bool operator==(const Telegraph&) const = default;
};

struct WindUp : Telegraph {
    To<Strike> on(Enemy&, Tick);
};

struct Strike : Attacking {
    int ticks = 0;

    void on_enter(Enemy&);
    Stay on(Enemy&, Look);
    To<Recover> on(Enemy&, Tick);
    Stay on(Enemy&, SheIsAloft);
    bool operator==(const Strike&) const = default;
};

struct Recover : Attacking {
    int ticks = 0;

    To<Engaged> on(Enemy&, Tick);
    bool operator==(const Recover&) const = default;
};

struct Hurt : Alive {
    int knockback = 0;
    int ticks = 0;

    To<Engaged> on(Enemy&, Tick);
    bool operator==(const Hurt&) const = default;
};

struct Staggered : Alive {
    int knockback = 0;
    int ticks = 0;

    void on_enter(Enemy&);
    void on_exit(Enemy&);
    To<Engaged> on(Enemy&, Tick);
    Stay on(Enemy&, Struck);
    Stay on(Enemy&, SheIsAloft);
    bool operator==(const Staggered&) const = default;
};

struct Dead : fsm::State {
    int knockback = 0;
    int ticks = 0;

    void on_enter(Enemy&);
    Stay on(Enemy&, Tick);
    bool operator==(const Dead&) const = default;
};

/// The shared tree, with a kind's own states under Engaged.
template <class... OwnStates>
struct Chart {
    using Context = Enemy;
    using States = fsm::List<Alive, Unaware, Patrol, Search, Notice, Engaged, OwnStates..., Hurt, Staggered, Dead>;
    using Events = EnemyEvents;
    using Routed = fsm::List<>;
};

}  // namespace behaviour
}  // namespace dusk

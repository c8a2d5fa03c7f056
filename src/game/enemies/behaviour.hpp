// The states that every bandit shares. A kind adds only its own way of fighting, under Engaged, as swordsman.hpp does.
#pragma once

#include "game/enemies/enemy_kind.hpp"
#include "game/states.hpp"

namespace dusk::behaviour {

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
    Stay on(Enemy&, HeroAirborne);
};

/// He does not know where she is, so a hit does extra damage.
struct Unaware : Alive {
    To<Notice> on(Enemy&, Look);
    Stay on(Enemy&, HeroAirborne);
};

struct Patrol : Timed<Unaware> {
    int rest = 0;

    Stay on(Enemy&, Tick);
    bool operator==(const Patrol&) const = default;
};

struct Search : Timed<Unaware> {
    void on_enter(Enemy&);
    To<Patrol> on(Enemy&, Tick);
};

struct Notice : Timed<Alive> {
    void on_enter(Enemy&);
    Stay on(Enemy&, Tick);
    After<Engaged> timeout(Enemy&);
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
    void on_enter(Enemy&);
    To<Engaged> on(Enemy&, Tick);
};

struct WindUp : Timed<Telegraph> {
    After<Strike> timeout(Enemy&);
};

/// The blow. A kind with several ways to strike gives it a child for each.
struct Strike : Timed<Attacking> {
    void on_enter(Enemy&);
    Stay on(Enemy&, Look);
    Stay on(Enemy&, Tick);
    After<Recover> timeout(Enemy&);
    Stay on(Enemy&, HeroAirborne);
};

struct Recover : Timed<Attacking> {
    After<Engaged> timeout(Enemy&);
};

struct Hurt : Timed<Alive> {
    int knockback = 0;

    Stay on(Enemy&, Tick);
    After<Engaged> timeout(Enemy&);
    bool operator==(const Hurt&) const = default;
};

struct Staggered : Timed<Alive> {
    int knockback = 0;

    void on_enter(Enemy&);
    void on_exit(Enemy&);
    Stay on(Enemy&, Tick);
    After<Engaged> timeout(Enemy&);
    Stay on(Enemy&, Struck);
    Stay on(Enemy&, HeroAirborne);
    bool operator==(const Staggered&) const = default;
};

struct Dead : Timed<> {
    int knockback = 0;

    void on_enter(Enemy&);
    Stay on(Enemy&, Tick);
    bool operator==(const Dead&) const = default;
};

/// The shared tree, with a kind's own states under Engaged.
template <class... OwnStates>
struct BanditChart {
    using Context = Enemy;
    using States = fsm::List<Alive, Unaware, Patrol, Search, Notice, Engaged, OwnStates..., Hurt, Staggered, Dead>;
    using Events = EnemyEvents;
    using Clock = Tick;
    using Routed = fsm::List<>;
};

/// Walks towards the hero, and starts this attack once he may.
To<WindUp> close_in_for(Enemy& enemy, const Move& move);

}  // namespace dusk::behaviour

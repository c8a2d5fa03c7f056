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
struct Hop;
struct Cover;
struct ToBell;
struct Ring;
struct Entering;
struct Hurt;
struct Staggered;
struct Broken;
struct Dead;

struct Alive : fsm::State {
    To<Engaged, Hurt, Staggered, Dead> on(Enemy&, Struck);
    To<Staggered> on(Enemy&, Parried);
    To<Broken> on(Enemy&, WornDown);
    Stay on(Enemy&, HeroAirborne);
};

/// He does not know where she is, so a hit does extra damage.
struct Unaware : Alive {
    To<Notice> on(Enemy&, Look);
    To<Notice> on(Enemy&, Summoned);
    Stay on(Enemy&, HeroAirborne);
};

struct Patrol : Timed<Unaware> {
    int pause_ticks = 0;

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
    To<Search, ToBell, Hop, Cover> on(Enemy&, Look);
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

/// Up a step, down a drop or across a gap, after her.
struct Hop : Engaged {
    Vec launch;

    void on_enter(Enemy&);
    Stay on(Enemy&, Look);
    To<Engaged> on(Enemy&, Tick);
    bool operator==(const Hop&) const = default;
};

/// She has shot him from where he cannot get at her. Bullets miss him until she moves.
struct Cover : Engaged {
    Vec hero_was;

    To<Engaged> on(Enemy&, Tick);
    bool operator==(const Cover&) const = default;
};

/// A lookout's first duty. Whatever interrupts it, Engaged sends him back to it.
struct Alarm : Alive {};

struct ToBell : Alarm {
    To<Ring, Engaged> on(Enemy&, Tick);
};

struct Ring : Timed<Alarm> {
    After<> timeout(Enemy&);
    To<Engaged> on(Enemy&, TimeUp);
};

struct Entering : Timed<Alive> {
    void on_enter(Enemy&);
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

/// He has no posture left, and lies open to one heavy hit.
struct Broken : Timed<Alive> {
    void on_enter(Enemy&);
    void on_exit(Enemy&);
    After<Engaged> timeout(Enemy&);
    Stay on(Enemy&, Struck);
    Stay on(Enemy&, Parried);
    Stay on(Enemy&, HeroAirborne);
};

struct Offstage : fsm::State {
    To<Entering> on(Enemy&, Summoned);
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
    using States = fsm::List<Alive, Unaware, Patrol, Search, Notice, Engaged, OwnStates..., Hop, Cover, Alarm, ToBell,
                             Ring, Entering, Hurt, Staggered, Broken, Offstage, Dead>;
    using Events = EnemyEvents;
    using Clock = Tick;
    using Routed = fsm::List<>;
};

/// Walks towards the hero, and starts this attack once he may.
To<WindUp> close_in_for(Enemy& enemy, const Move& move);

}  // namespace dusk::behaviour

// Each kind's own states, and its chart.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::behaviour {

struct Chase : Engaged {
    To<WindUp> on(Enemy&, Tick);
};

struct SwordsmanChart : Chart<Chase, Attacking, Telegraph, WindUp, Strike, Recover> {
    static constexpr std::string_view name = "swordsman";
};

struct Aim;
struct Fire;
struct Reload;

struct KeepDistance : Engaged {
    To<Aim> on(Enemy&, Tick);
};

struct Aim : Telegraph {
    To<Fire> on(Enemy&, Tick);
};

struct Fire : Attacking {
    int ticks = 0;

    void on_enter(Enemy&);
    To<Reload> on(Enemy&, Tick);
    bool operator==(const Fire&) const = default;
};

struct Reload : Engaged {
    int ticks = 0;

    void on_enter(Enemy&);
    To<KeepDistance> on(Enemy&, Tick);
    bool operator==(const Reload&) const = default;
};

struct CrossbowmanChart : Chart<KeepDistance, Attacking, Telegraph, Aim, Fire, Reload> {
    static constexpr std::string_view name = "crossbowman";
};

struct Advance : Engaged {
    To<WindUp> on(Enemy&, Tick);
};

struct BruteChart : Chart<Advance, Attacking, Telegraph, WindUp, Strike, Recover> {
    static constexpr std::string_view name = "brute";
};

struct Crouch;
struct Leap;
struct Roar;

struct Stalk : Engaged {
    To<WindUp, Crouch, Roar> on(Enemy&, Tick);
};

/// The wind-up of the leap.
struct Crouch : Telegraph {
    To<Leap> on(Enemy&, Tick);
};

struct Leap : Attacking {
    int speed = 0;
    int ticks = 0;

    void on_enter(Enemy&);
    Stay on(Enemy&, Look);
    To<Strike> on(Enemy&, Tick);
    bool operator==(const Leap&) const = default;
};

/// Begins the second phase.
struct Roar : Engaged {
    int ticks = 0;

    void on_enter(Enemy&);
    To<Stalk> on(Enemy&, Tick);
    bool operator==(const Roar&) const = default;
};

struct ChiefChart : Chart<Stalk, Attacking, Telegraph, WindUp, Crouch, Leap, Strike, Recover, Roar> {
    static constexpr std::string_view name = "chief";
};

}  // namespace dusk::behaviour

/// Straw neither looks, moves nor dies, so the dummy shares none of the bandits' states.
namespace dusk::dummy {

struct Stand;
struct Hurt;
struct Staggered;

struct Alive : fsm::State {
    To<Hurt, Staggered> on(Enemy&, Struck);
};

struct Stand : Alive {};

struct Hurt : Alive {
    int ticks = 0;

    To<Stand> on(Enemy&, Tick);
    bool operator==(const Hurt&) const = default;
};

struct Staggered : Alive {
    int ticks = 0;

    To<Stand> on(Enemy&, Tick);
    bool operator==(const Staggered&) const = default;
};

struct Chart {
    static constexpr std::string_view name = "dummy";
    using Context = Enemy;
    using States = fsm::List<Alive, Stand, Hurt, Staggered>;
    using Events = EnemyEvents;
    using Routed = fsm::List<>;
};

}  // namespace dusk::dummy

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

struct Aim : Timed<Telegraph> {
    After<Fire> timeout(Enemy&);
};

struct Fire : Timed<Attacking> {
    void on_enter(Enemy&);
    After<Reload> timeout(Enemy&);
};

struct Reload : Timed<Engaged> {
    void on_enter(Enemy&);
    After<KeepDistance> timeout(Enemy&);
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
struct Crouch : Timed<Telegraph> {
    After<> timeout(Enemy&);
    To<Leap> on(Enemy&, TimeUp);
};

struct Leap : Timed<Attacking> {
    int speed = 0;

    void on_enter(Enemy&);
    Stay on(Enemy&, Look);
    To<Strike> on(Enemy&, Tick);
    bool operator==(const Leap&) const = default;
};

/// Begins the second phase.
struct Roar : Timed<Engaged> {
    void on_enter(Enemy&);
    After<Stalk> timeout(Enemy&);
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

}  // namespace dusk::dummy

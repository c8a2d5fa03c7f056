// The bandit chief is two concurrent machines: what he is doing, and which phase the fight is in.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk::chief {

using behaviour::Attacking;
using behaviour::Engaged;
using behaviour::Recover;
using behaviour::Strike;
using behaviour::Telegraph;

/// His own part of the tuning file, which explains each.
struct OwnStats {
    int second_phase, second_rest, roar, leap_speed, wave_speed, wave_damage, fire_time, burning_ends, knives_thrown,
        close_quarters;
    Box wave_box;
};

struct WindUp;
struct Crouch;
struct Leap;
struct Swing;
struct Volley;
struct Lob;
struct Slam;
struct Roar;

struct Stalk : Engaged {
    To<WindUp, Crouch, Roar> on(Enemy&, Tick);
};

struct WindUp : Timed<Telegraph> {
    After<> timeout(Enemy&);
    To<Swing, Volley, Lob> on(Enemy&, TimeUp);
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
    To<Slam> on(Enemy&, Tick);
    bool operator==(const Leap&) const = default;
};

// The kinds of strike. Strike times them all, and steps forward with any that does not take the tick itself.

/// The cleave, the sweep and the lunge.
struct Swing : Strike {};

struct Volley : Strike {
    void on_enter(Enemy&);
    Stay on(Enemy&, Tick);
};

struct Lob : Strike {
    void on_enter(Enemy&);
    Stay on(Enemy&, Tick);
};

/// The landing of the leap.
struct Slam : Strike {
    void on_enter(Enemy&);
    Stay on(Enemy&, Tick);
};

struct Roar : Timed<Engaged> {
    void on_enter(Enemy&);
    After<Stalk> timeout(Enemy&);
};

struct Chart : behaviour::BanditChart<Stalk, Attacking, Telegraph, WindUp, Crouch, Leap, Strike, Swing, Volley, Lob,
                                      Slam, Recover, Roar> {
    static constexpr std::string_view name = "chief";
};

// The phases. Losing the hero interrupts the fight, and history takes him back to the phase that he was in.

struct Fighting;
struct SecondPhase;

struct Waiting : fsm::State {
    To<fsm::ShallowHistory<Fighting>> on(Enemy&, Look);
};

struct Fighting : fsm::State {
    To<Waiting> on(Enemy&, Look);
};

struct FirstPhase : Fighting {
    To<SecondPhase> on(Enemy&, Tick);
};

/// He is on fire, rests less, lobs firepots, and sends waves from his leap.
struct SecondPhase : Fighting {};

struct PhaseChart {
    static constexpr std::string_view name = "chief_phases";
    using Context = Enemy;
    using States = fsm::List<Waiting, Fighting, FirstPhase, SecondPhase>;
    using Events = EnemyEvents;
    using Remembered = fsm::List<Fighting>;
    using Routed = fsm::List<>;
};

extern const EnemyKind kind;

}  // namespace dusk::chief

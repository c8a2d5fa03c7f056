// The duelist is built like the hero: one machine for his hands and one for his feet, so he can throw as he gives
// ground. A third holds his phase. He reads a repeated rhythm, turns the next hit aside and counters.
#pragma once

#include "game/enemies/behaviour.hpp"

namespace dusk {
struct EnemyData;
struct Tuning;
}  // namespace dusk

namespace dusk::duelist {

using behaviour::Attacking;
using behaviour::Engaged;
using behaviour::Recover;
using behaviour::Strike;
using behaviour::Telegraph;

/// His own part of the tuning file, which explains each.
struct OwnStats {
    int repeats, keeps_away, dash_speed, vault_speed, second_phase, unbind;
};

/// Whether he has seen her rhythm, and will turn aside the next hit of its sort.
bool predicts_next_hit(const EnemyData& self, const Tuning& tuning);

// His hands.

struct WindUp;
struct Swing;
struct Throw;
struct Unbind;

/// He has chosen his next attack, and waits for his feet to bring him to its distance.
struct Poised : Timed<Engaged> {
    int plan = 0;  // an index into his moves

    void on_enter(Enemy&);
    To<WindUp, Unbind> on(Enemy&, Tick);
    bool operator==(const Poised&) const = default;
};

struct WindUp : Timed<Telegraph> {
    After<> timeout(Enemy&);
    To<Swing, Throw> on(Enemy&, TimeUp);
};

struct Swing : Strike {};

struct Throw : Strike {
    void on_enter(Enemy&);
    Stay on(Enemy&, Tick);
};

/// Badly hurt, he throws off his robe, and turns aside whatever she tries meanwhile.
struct Unbind : Timed<Engaged> {
    void on_enter(Enemy&);
    After<Poised> timeout(Enemy&);
};

struct Chart : behaviour::BanditChart<Poised, Attacking, Telegraph, WindUp, Strike, Swing, Throw, Recover, Unbind> {
    static constexpr std::string_view name = "duelist";
};

// His feet.

struct Advance;
struct Dash;
struct Retreat;
struct Vault;

struct Stand : fsm::State {
    To<Advance, Dash, Retreat, Vault> on(Enemy&, Tick);
};

struct Advance : fsm::State {
    To<Stand> on(Enemy&, Tick);
};

struct Dash : Timed<> {
    To<Stand> on(Enemy&, Tick);
};

struct Retreat : fsm::State {
    To<Stand> on(Enemy&, Tick);
};

struct Vault : fsm::State {
    int speed = 0;

    void on_enter(Enemy&);
    To<Stand> on(Enemy&, Tick);
    bool operator==(const Vault&) const = default;
};

struct MovementChart {
    static constexpr std::string_view name = "duelist_movement";
    using Context = Enemy;
    using States = fsm::List<Stand, Advance, Dash, Retreat, Vault>;
    using Events = EnemyEvents;
    using Clock = Tick;
    using Routed = fsm::List<>;
};

// His phases.

/// He rests half as long.
struct Unbound : fsm::State {};

struct Robed : fsm::State {
    To<Unbound> on(Enemy&, Tick);
};

struct PhaseChart {
    static constexpr std::string_view name = "duelist_phases";
    using Context = Enemy;
    using States = fsm::List<Robed, Unbound>;
    using Events = EnemyEvents;
    using Routed = fsm::List<>;
};

extern const EnemyKind kind;

}  // namespace dusk::duelist

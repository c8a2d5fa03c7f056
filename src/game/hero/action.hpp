// The hero's sub machine: what her hands are doing. It hears only the presses that movement lets through.
#pragma once

#include "game/hero/events.hpp"

namespace dusk::action {

struct Draw;
struct Slash;
struct RunAttack;
struct Sheathe;
struct Defend;
struct Shoot;
struct Reload;
struct UseItem;

struct Ready : fsm::State {
    To<Draw> on(Hero&, AttackPressed);
    To<RunAttack> on(Hero&, RunAttackPressed);
    To<Defend> on(Hero&, DefendHeld);
    To<Shoot, Reload> on(Hero&, ShootPressed);
    To<Reload> on(Hero&, ReloadPressed);
    To<UseItem> on(Hero&, ItemPressed);
};

/// The sword is out. Whatever a child does not allow is refused.
struct Attack : fsm::State {
    bool next_hit_queued = false;

    Stay on(Hero&, ComboDropped);
    Stay on(Hero&, Press);
    bool operator==(const Attack&) const = default;
};

struct Draw : Attack {
    int ticks = 0;

    void on_enter(Hero&);
    To<Slash> on(Hero&, Tick);
    Stay on(Hero&, AttackPressed);
    bool operator==(const Draw&) const = default;
};

struct Slash : Attack {
    static constexpr int last_hit = 2;
    int hit = 0;
    int ticks = 0;

    To<Slash, Sheathe> on(Hero&, Tick);
    Stay on(Hero&, AttackPressed);
    bool operator==(const Slash&) const = default;
};

struct RunAttack : Attack {
    int ticks = 0;

    To<Sheathe> on(Hero&, Tick);
    bool operator==(const RunAttack&) const = default;
};

/// The way out of an attack. Her hands are as free as in Ready.
struct Sheathe : Attack {
    int next_hit = 0;
    int ticks = 0;

    To<Ready> on(Hero&, Tick);
    To<Slash> on(Hero&, AttackPressed);
    To<Defend> on(Hero&, DefendHeld);
    To<Shoot, Reload> on(Hero&, ShootPressed);
    To<Reload> on(Hero&, ReloadPressed);
    To<UseItem> on(Hero&, ItemPressed);
    bool operator==(const Sheathe&) const = default;
};

struct Defend : fsm::State {
    int parry = 0;  // ticks left in which a blow is parried

    void on_enter(Hero&);
    To<Ready> on(Hero&, Tick);
    Stay on(Hero&, DefendHeld);
    Stay on(Hero&, Press);
    bool operator==(const Defend&) const = default;
};

struct Shoot : fsm::State {
    int ticks = 0;

    void on_enter(Hero&);
    To<Ready> on(Hero&, Tick);
    To<Draw> on(Hero&, AttackPressed);
    To<RunAttack> on(Hero&, RunAttackPressed);
    Stay on(Hero&, Press);
    bool operator==(const Shoot&) const = default;
};

struct Reload : fsm::State {
    int ticks = 0;

    void on_enter(Hero&);
    To<Ready> on(Hero&, Tick);
    To<Draw> on(Hero&, AttackPressed);
    To<RunAttack> on(Hero&, RunAttackPressed);
    To<Defend> on(Hero&, DefendHeld);
    Stay on(Hero&, Press);
    bool operator==(const Reload&) const = default;
};

struct UseItem : fsm::State {
    ItemId item = 0;
    int ticks = 0;

    void on_enter(Hero&);
    To<Ready> on(Hero&, Tick);
    Stay on(Hero&, Press);
    bool operator==(const UseItem&) const = default;
};

struct Chart {
    static constexpr std::string_view name = "action";
    static constexpr bool can_reset = true;  // movement may end any action
    using Context = Hero;
    using States = fsm::List<Ready, Attack, Draw, Slash, RunAttack, Sheathe, Defend, Shoot, Reload, UseItem>;
    using Events = HeroEvents;
    using Routed = fsm::List<Press>;
};
using Machine = fsm::Machine<Chart>;

}  // namespace dusk::action

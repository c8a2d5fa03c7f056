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

struct Draw : Timed<Attack> {
    void on_enter(Hero&);
    After<Slash> timeout(Hero&);
    Stay on(Hero&, AttackPressed);
};

struct Slash : Timed<Attack> {
    static constexpr int last_hit = 2;
    int hit = 0;

    Stay on(Hero&, Tick);
    After<> timeout(Hero&);
    To<Slash, Sheathe> on(Hero&, TimeUp);
    Stay on(Hero&, AttackPressed);
    bool operator==(const Slash&) const = default;
};

struct RunAttack : Timed<Attack> {
    Stay on(Hero&, Tick);
    After<Sheathe> timeout(Hero&);
};

/// The way out of an attack. Her hands are as free as in Ready.
struct Sheathe : Timed<Attack> {
    int next_hit = 0;

    After<> timeout(Hero&);
    To<Ready> on(Hero&, TimeUp);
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

struct Shoot : Timed<> {
    void on_enter(Hero&);
    After<Ready> timeout(Hero&);
    To<Draw> on(Hero&, AttackPressed);
    To<RunAttack> on(Hero&, RunAttackPressed);
    Stay on(Hero&, Press);
};

struct Reload : Timed<> {
    void on_enter(Hero&);
    After<> timeout(Hero&);
    To<Ready> on(Hero&, TimeUp);
    To<Draw> on(Hero&, AttackPressed);
    To<RunAttack> on(Hero&, RunAttackPressed);
    To<Defend> on(Hero&, DefendHeld);
    Stay on(Hero&, Press);
};

struct UseItem : Timed<> {
    ItemId item = 0;

    void on_enter(Hero&);
    Stay on(Hero&, Tick);
    After<Ready> timeout(Hero&);
    Stay on(Hero&, Press);
    bool operator==(const UseItem&) const = default;
};

struct Chart {
    static constexpr std::string_view name = "action";
    static constexpr bool can_reset = true;  // movement may end any action
    using Context = Hero;
    using States = fsm::List<Ready, Attack, Draw, Slash, RunAttack, Sheathe, Defend, Shoot, Reload, UseItem>;
    using Events = HeroEvents;
    using Clock = Tick;
    using Routed = fsm::List<Press>;
};
using Machine = fsm::Machine<Chart>;

}  // namespace dusk::action

// The hero's main machine: what her legs are doing. These declarations are its whole chart.
// A handler's `To<...>` lists where it may go, and `Stay` goes nowhere. A state's base is its parent.
// `Timed<Parent>` gives a state an `age`, in `Clock` events. When that reaches its `timeout`,
// `After<X>` goes to X, and `After<>` sends the state `TimeUp`.
#pragma once

#include "game/hero/events.hpp"

namespace dusk::movement {

struct Idle;
struct Walk;
struct Run;
struct Squat;
struct Dodge;
struct Jump;
struct Fall;
struct Hurt;
struct Dead;

/// Everything she can do with her feet on the floor.
struct OnGround : fsm::State {
    To<Idle, Walk, Run, Squat> on(Hero&, Steer);
    To<Jump> on(Hero&, JumpPressed);
    To<Dodge> on(Hero&, DodgePressed);
    Stay on(Hero&, NextItemPressed);
    To<Fall> on(Hero&, FloorLost);
    To<Hurt, Dead> on(Hero&, Wounded);
};

struct Idle : OnGround {
    Stay on(Hero&, Propel);
};

struct Walk : OnGround {
    Stay on(Hero&, Propel);
};

struct Run : OnGround {
    Stay on(Hero&, Propel);
    Stay on(Hero&, AttackPressed);
    Stay on(Hero&, DefendHeld);
};

struct Squat : OnGround {
    void on_enter(Hero&);
    Stay on(Hero&, Propel);
    To<Fall> on(Hero&, JumpPressed);
};

struct Dodge : Timed<OnGround> {
    int direction = 1;

    void on_enter(Hero&);
    void on_exit(Hero&);
    After<> timeout(Hero&);
    To<Idle, Walk, Run, Squat> on(Hero&, TimeUp);
    Stay on(Hero&, Steer);
    Stay on(Hero&, Propel);
    Stay on(Hero&, JumpPressed);
    Stay on(Hero&, DodgePressed);
    Stay on(Hero&, DefendHeld);
    Stay on(Hero&, ItemPressed);
    bool operator==(const Dodge&) const = default;
};

struct InAir : fsm::State {
    int top_speed = 0;  // fixed at take-off, and kept from Jump to Fall

    void on_enter(Hero&);
    Stay on(Hero&, Steer);
    Stay on(Hero&, Propel);
    Stay on(Hero&, JumpPressed);
    Stay on(Hero&, DodgePressed);
    Stay on(Hero&, DefendHeld);
    Stay on(Hero&, ItemPressed);
    Stay on(Hero&, NextItemPressed);
    To<Idle, Walk, Run, Squat> on(Hero&, Landed);
    To<Hurt, Dead> on(Hero&, Wounded);
    bool operator==(const InAir&) const = default;
};

struct Jump : InAir {
    void on_enter(Hero&);
    To<Fall> on(Hero&, Tick);
    Stay on(Hero&, Propel);
};

struct Fall : InAir {
    int coyote = 0;  // ticks left in which she may still jump

    Stay on(Hero&, Tick);
    To<Jump> on(Hero&, JumpPressed);
    bool operator==(const Fall&) const = default;
};

struct Hurt : Timed<> {
    int knockback = 0;

    void on_exit(Hero&);
    After<> timeout(Hero&);
    To<Idle, Walk, Run, Squat, Fall> on(Hero&, TimeUp);
    Stay on(Hero&, Propel);
    Stay on(Hero&, Press);
    To<Hurt, Dead> on(Hero&, Wounded);
    bool operator==(const Hurt&) const = default;
};

struct Dead : Timed<> {  // world/flow.cpp reads its age, and sends Revived
    Stay on(Hero&, Propel);
    Stay on(Hero&, Press);
    To<Idle> on(Hero&, Revived);
};

struct Chart {
    static constexpr std::string_view name = "movement";
    using Context = Hero;
    using States = fsm::List<OnGround, Idle, Walk, Run, Squat, Dodge, InAir, Jump, Fall, Hurt, Dead>;
    using Events = HeroEvents;
    using Clock = Tick;
    using Routed = fsm::List<Press>;  // only for these does it report who was asked, and who answered
};
using Machine = fsm::Machine<Chart>;

}  // namespace dusk::movement

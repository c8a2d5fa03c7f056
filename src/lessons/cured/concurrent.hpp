// One machine for her legs, and another for her arms.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::cured::concurrent {

struct Move;
struct Ready;

struct Dodge : Timed<> {
    Stay on(Puppet& her, Tick) { return her.dodge(); }
    Stay on(Puppet&, ShootPressed) { return refuse(Reason::dodging); }
    static constexpr After<Move> timeout = dodge_ticks;
};
struct Jump : State {
    void on_enter(Puppet& her) { her.jump(); }
    To<Move> on(Puppet& her, Tick) {
        her.steer();
        if (!her.is_airborne()) return go<Move>;
        return handled;
    }
};
struct Move : State {
    Stay on(Puppet& her, Tick) { return her.steer(); }
    To<Jump> on(Puppet&, JumpPressed) { return go<Jump>; }
    To<Dodge> on(Puppet&, DodgePressed) { return go<Dodge>; }
};

struct Shoot : Timed<> {
    void on_enter(Puppet& her) { her.fire(); }
    static constexpr After<Ready> timeout = shoot_ticks;
};
struct Swing : Timed<> {
    Stay on(Puppet& her, Tick) { return her.swing(); }
    static constexpr After<Ready> timeout = swing_ticks;
};
struct Ready : State {
    To<Shoot> on(Puppet&, ShootPressed) { return go<Shoot>; }
    To<Swing> on(Puppet&, AttackPressed) { return go<Swing>; }
};

struct Legs : HeroChart<Move, Jump, Dodge> {
    static constexpr std::string_view name = "legs";
};
struct Arms : HeroChart<Ready, Shoot, Swing> {
    static constexpr std::string_view name = "arms";
};
// Both get every tick. A press goes to the legs first.
using Hero = fsm::Concurrent<fsm::Machine<Legs>, fsm::Machine<Arms>>;

}  // namespace dusk::lessons::cured::concurrent

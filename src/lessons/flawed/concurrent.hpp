// One machine for her legs and her arms together.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::flawed::concurrent {

struct Move;

struct Shoot : Timed<> {
    void on_enter(Puppet& her) { her.fire(); }
    static constexpr After<Move> timeout = shoot_ticks;
};

struct Dodge : Timed<> {
    Stay on(Puppet& her, Tick) { return her.dodge(); }
    static constexpr After<Move> timeout = dodge_ticks;
};

struct Swing : Timed<> {
    Stay on(Puppet& her, Tick) { return her.swing(); }
    To<Dodge> on(Puppet&, DodgePressed) { return go<Dodge>; }
    static constexpr After<Move> timeout = swing_ticks;
};

struct Jump : State {
    void on_enter(Puppet& her) { her.jump(); }
    To<Shoot> on(Puppet&, ShootPressed) { return go<Shoot>; }
    To<Move> on(Puppet& her, Tick) {
        her.steer();
        if (!her.is_airborne()) return go<Move>;
        return handled;
    }
};

struct Move : State {
    Stay on(Puppet& her, Tick) { return her.steer(); }
    To<Shoot> on(Puppet&, ShootPressed) { return go<Shoot>; }
    To<Swing> on(Puppet&, AttackPressed) { return go<Swing>; }
    To<Dodge> on(Puppet&, DodgePressed) { return go<Dodge>; }
    To<Jump> on(Puppet& her, JumpPressed) {
        if (her.is_airborne()) return unhandled;
        return go<Jump>;
    }
};

using Hero = MachineOf<Move, Jump, Dodge, Shoot, Swing>;

}  // namespace dusk::lessons::flawed::concurrent

// A class for each state, with all that it does.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::cured::classes {

struct Walk;
struct Run;

struct Swing : Timed<> {
    Stay on(Puppet& her, Tick) { return her.swing(); }
    static constexpr After<Walk> timeout = swing_ticks;
};

struct Thrust : Timed<> {
    Stay on(Puppet& her, Tick) { return her.thrust(); }
    static constexpr After<Walk> timeout = thrust_ticks;
};

struct Walk : State {
    To<Swing> on(Puppet&, AttackPressed) { return go<Swing>; }
    To<Run> on(Puppet& her, Tick) {
        her.move(walk_speed);
        if (her.pad.run) return go<Run>;
        return handled;
    }
};

struct Run : State {
    To<Thrust> on(Puppet&, AttackPressed) { return go<Thrust>; }
    To<Walk> on(Puppet& her, Tick) {
        her.move(run_speed);
        if (!her.pad.run) return go<Walk>;
        return handled;
    }
};

using Hero = MachineOf<Walk, Run, Swing, Thrust>;

}  // namespace dusk::lessons::cured::classes

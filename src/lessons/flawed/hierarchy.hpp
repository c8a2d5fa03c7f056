// Each ground state has its own copy of the jump.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::flawed::hierarchy {

struct Idle;
struct Walk;
struct Run;
struct Squat;
using Gait = To<Idle, Walk, Run, Squat>;

inline Gait gait_for(const Pad& pad) {
    if (pad.down) return go<Squat>;
    if (pad.direction == 0) return go<Idle>;
    if (pad.run) return go<Run>;
    return go<Walk>;
}

struct Jump : State {
    void on_enter(Puppet& her) { her.jump(); }
    Gait on(Puppet& her, Tick) {
        her.steer();
        return her.is_airborne() ? handled : gait_for(her.pad);
    }
};
struct Idle : State {
    Gait on(Puppet& her, Steered) { return gait_for(her.pad); }
    To<Jump> on(Puppet&, JumpPressed) { return go<Jump>; }
};
struct Walk : State {
    Stay on(Puppet& her, Tick) { return her.move(walk_speed); }
    Gait on(Puppet& her, Steered) { return gait_for(her.pad); }
    To<Jump> on(Puppet&, JumpPressed) { return go<Jump>; }
};
struct Run : State {
    Stay on(Puppet& her, Tick) { return her.move(run_speed); }
    Gait on(Puppet& her, Steered) { return gait_for(her.pad); }
};
struct Squat : State {
    Stay on(Puppet& her, Tick) { return her.crawl(); }
    Gait on(Puppet& her, Steered) { return gait_for(her.pad); }
    To<Jump> on(Puppet&, JumpPressed) { return go<Jump>; }
};

using Hero = MachineOf<Idle, Walk, Run, Squat, Jump>;

}  // namespace dusk::lessons::flawed::hierarchy

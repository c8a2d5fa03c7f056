// What the ground states share is written once, in their parent.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::cured::hierarchy {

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

struct OnGround : State {
    Gait on(Puppet& her, Steered) { return gait_for(her.pad); }
    To<Jump> on(Puppet&, JumpPressed) { return go<Jump>; }
};
struct Idle : OnGround {};
struct Walk : OnGround {
    Stay on(Puppet& her, Tick) { return her.move(walk_speed); }
};
struct Run : OnGround {
    Stay on(Puppet& her, Tick) { return her.move(run_speed); }
};
struct Squat : OnGround {
    Stay on(Puppet& her, Tick) { return her.crawl(); }
    Stay on(Puppet& her, JumpPressed) {
        if (!her.has_headroom) return refuse(Reason::low_ceiling);
        return unhandled;  // so OnGround is asked
    }
};

using Hero = MachineOf<OnGround, Idle, Walk, Run, Squat, Jump>;

}  // namespace dusk::lessons::cured::hierarchy

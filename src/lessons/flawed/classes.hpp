// One enum, and a switch for each job.
#pragma once
#include "lessons/puppet.hpp"

namespace dusk::lessons::flawed::classes {

enum State { walk, run, swing, thrust };

struct Hero {
    State state = walk;
    int timer = 0;

    void handle_input(const Pad& pad) {
        switch (state) {
            case walk:
                if (pad.run) state = run;
                if (pad.attack) state = swing, timer = swing_ticks;
                break;
            case run:
                if (!pad.run) state = walk;
                if (pad.attack) state = thrust, timer = thrust_ticks;
                break;
            default: break;
        }
    }
    void act(Puppet& her) const {
        switch (state) {
            case walk: her.move(walk_speed); break;
            case run: her.move(run_speed); break;
            case swing: her.swing(); break;
            case thrust: her.thrust(); break;
        }
    }
    void count_time() {
        switch (state) {
            case swing:
                if (--timer == 0) state = walk;
                break;
            default: break;
        }
    }
    void update(const Pad& pad, Puppet& her) {
        handle_input(pad);
        act(her);
        count_time();
    }
    bool operator==(const Hero&) const = default;
};

}  // namespace dusk::lessons::flawed::classes

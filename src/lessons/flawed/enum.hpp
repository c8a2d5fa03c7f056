// One enum for her state, and a guard before the gun.
#pragma once
#include "lessons/puppet.hpp"

namespace dusk::lessons::flawed::one_enum {

enum State { walk, run, defend, hurt };

struct Hero {
    State state = walk;
    int timer = 0;

    void update(const Pad& pad, Puppet& her) {
        if (pad.was_hit) state = hurt, timer = hurt_ticks;
        switch (state) {
            case walk:
                her.move(walk_speed);
                if (pad.run) state = run;
                if (pad.defend) state = defend;
                break;
            case run:  // no way from here to defend
                her.move(run_speed);
                if (!pad.run) state = walk;
                break;
            case defend:
                her.hold_shield();
                if (!pad.defend) state = walk;
                break;
            case hurt:  // no way from here to run
                her.show(Hands::hurt);
                if (--timer == 0) state = walk;
                break;
        }
        // No shooting while she defends or is hurt.
        if (state != defend || state != hurt) {
            if (pad.shoot) her.fire();
        }
    }
    bool operator==(const Hero&) const = default;
};

}  // namespace dusk::lessons::flawed::one_enum

// One state at a time, and each says what it allows.
#pragma once
#include "lessons/puppet.hpp"

namespace dusk::lessons::cured::one_enum {

enum State { walk, run, shoot, defend, hurt };

struct Hero {
    State state = walk;
    int timer = 0;

    // The same as: state != defend && state != hurt && state != shoot.
    bool may_shoot() const { return state == walk || state == run; }

    void update(const Pad& pad, Puppet& her) {
        if (pad.was_hit) state = hurt, timer = hurt_ticks;
        if (pad.shoot && may_shoot()) {
            state = shoot, timer = shoot_ticks;
            her.fire();
        }
        switch (state) {
            case walk:
                her.move(walk_speed);
                if (pad.run) state = run;
                if (pad.defend) state = defend;
                break;
            case run:
                her.move(run_speed);
                if (!pad.run) state = walk;
                break;
            case defend:
                her.hold_shield();
                if (!pad.defend) state = walk;
                break;
            case hurt: her.show(Hands::hurt); [[fallthrough]];
            case shoot:
                if (--timer == 0) state = walk;
                break;
        }
    }
    bool operator==(const Hero&) const = default;
};

}  // namespace dusk::lessons::cured::one_enum

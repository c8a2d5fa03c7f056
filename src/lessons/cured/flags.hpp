// Each thing that she can be doing has a name.
#pragma once
#include "lessons/puppet.hpp"

namespace dusk::lessons::cured::flags {

enum State { idle, jump, squat, run, defend, attack, shoot, drink };

struct Hero {
    State state = idle;  // one of eight, and never two
    int timer = 0;

    void update(const Pad& pad, Puppet& her) {
        if (timer > 0) --timer;
        if (!is_busy(pad, her)) enter(asked_for(pad), her);
        switch (state) {
            case idle: her.move(walk_speed); break;
            case jump: her.move(walk_speed); break;
            case run: her.move(run_speed); break;
            case squat: her.squat(), her.move(crawl_speed); break;
            case defend: her.hold_shield(); break;
            case attack: her.swing(); break;
            case drink: her.show(Hands::drink); break;
            case shoot: break;
        }
    }
    bool is_busy(const Pad& pad, const Puppet& her) const {
        if (state == defend) return pad.defend;
        if (state == squat) return pad.down;
        return state == jump ? her.is_airborne() : timer > 0;
    }
    static State asked_for(const Pad& pad) {
        if (pad.attack) return attack;
        if (pad.shoot) return shoot;
        if (pad.potion) return drink;
        if (pad.jump) return jump;
        if (pad.defend) return defend;
        if (pad.down) return squat;
        return pad.run ? run : idle;
    }
    void enter(State next, Puppet& her) {
        state = next;
        if (state == jump) her.jump();
        if (state == attack) timer = swing_ticks;
        if (state == drink) timer = drink_ticks;
        if (state == shoot) timer = shoot_ticks, her.fire();
    }
    bool operator==(const Hero&) const = default;
};

}  // namespace dusk::lessons::cured::flags

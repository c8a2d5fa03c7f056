// A flag for each thing that she might be doing.
#pragma once
#include "lessons/puppet.hpp"

namespace dusk::lessons::flawed::flags {

inline int speed_for(bool running, bool squatting) {
    if (running) return run_speed;
    return squatting ? crawl_speed : walk_speed;
}

struct Hero {
    bool airborne{}, squatting{}, running{}, defending{};
    bool attacking{}, shooting{}, drinking{};
    int timer = 0;

    void update(const Pad& pad, Puppet& her) {
        if (timer > 0) --timer;
        if (timer == 0) attacking = shooting = drinking = false;
        if (!pad.defend) defending = false;
        airborne = her.is_airborne();

        const bool ready = !airborne && !attacking && !drinking;
        if (pad.attack && ready && !shooting && !defending) {
            attacking = true, timer = swing_ticks;
        } else if (pad.shoot && ready && !shooting && !defending) {
            shooting = true, timer = shoot_ticks;
            her.fire();
        } else if (pad.potion && ready && !shooting) {
            drinking = true, timer = drink_ticks;
        } else if (pad.jump && ready && !shooting && !defending) {
            airborne = true;
            her.jump();
        } else if (pad.defend && ready && !shooting) {
            defending = true;
        }
        const bool busy = defending || attacking || shooting || drinking;
        squatting = pad.down && !busy && !airborne;
        running = pad.run && !busy && !airborne && !squatting;

        if (!busy) her.move(speed_for(squatting, running));
        if (squatting) her.squat();
        if (defending) her.hold_shield();
        if (attacking) her.swing();
        if (drinking) her.show(Hands::drink);
    }
    bool operator==(const Hero&) const = default;
};

}  // namespace dusk::lessons::flawed::flags

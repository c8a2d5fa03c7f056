// The same chart as one enum and hand-written switches: the least that a machine can cost.
#pragma once

#include "bench/puppet.hpp"

namespace dusk::puppet::switched {

class Hero : public Body {
public:
    Hero() {
        enter(Name::on_ground);
        enter(state_);
    }

    void handle(Input input) {
        if (state_ == Name::dead) {
            if (input == Input::revived) change_to(Name::idle);
            return;
        }
        switch (input) {
            case Input::stop: return go_from_ground(Name::idle);
            case Input::walk: return go_from_ground(Name::walk);
            case Input::run: return go_from_ground(Name::run);
            case Input::duck: return go_from_ground(Name::squat);
            case Input::floor_lost: return go_from_ground(Name::fall);
            case Input::dodge:
                if (state_ != Name::dodge) go_from_ground(Name::dodge);
                return;
            case Input::jump:
                if (state_ != Name::dodge && state_ != Name::squat) go_from_ground(Name::jump);
                return;
            case Input::landed:
                if (outermost(state_) == Name::in_air) change_to(Name::idle);
                return;
            case Input::wounded: return change_to(Name::hurt);
            case Input::killed: return change_to(Name::dead);
            case Input::revived: return;
        }
    }

    void update() {
        switch (state_) {
            case Name::walk: x += walk_speed; break;
            case Name::run: x += run_speed; break;
            case Name::dodge:
                x += dodge_speed;
                if (++ticks_ == dodge_ticks) return change_to(Name::idle);
                break;
            case Name::jump: return rise == 0 ? change_to(Name::fall) : fly();
            case Name::fall: return fly();
            case Name::hurt:
                if (++ticks_ == hurt_ticks) change_to(Name::idle);
                return;
            case Name::dead: return;
            default: break;
        }
        y = 0;
    }

private:
    static Name outermost(Name state) {
        if (state < Name::in_air) return Name::on_ground;
        return state < Name::hurt ? Name::in_air : state;
    }

    void go_from_ground(Name next) {
        if (outermost(state_) == Name::on_ground) change_to(next);
    }

    void change_to(Name next) {
        const Name from = outermost(state_);
        const Name to = outermost(next);
        exit(state_);
        if (from != to && from != state_) exit(from);
        if (from != to && to != next) enter(to);
        enter(next);
        state_ = next;
        ticks_ = 0;
        if (next == Name::jump) rise = jump_speed;
    }

    Name state_ = Name::idle;
    int ticks_ = 0;
};

}  // namespace dusk::puppet::switched

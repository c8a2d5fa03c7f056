// The words that every state in the game is written in. hero/movement.hpp opens with what they mean.
#pragma once

#include "fsm/machine.hpp"
#include "game/tick.hpp"

namespace dusk {

using fsm::After;
using fsm::go;
using fsm::handled;
using fsm::refuse;
using fsm::Stay;
using fsm::Timed;
using fsm::TimeUp;
using fsm::To;
using fsm::unhandled;

constexpr void count_down(int& timer) {
    if (timer > 0) --timer;
}

}  // namespace dusk

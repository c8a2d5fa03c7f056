// The words that every state in the game is written in.
#pragma once

#include "fsm/machine.hpp"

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

/// A sixtieth of a second has passed. A Timed state counts these in `age`, which is 0 in the tick that enters it.
struct Tick {};

constexpr void count_down(int& timer) {
    if (timer > 0) --timer;
}

}  // namespace dusk

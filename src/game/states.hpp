// The words that every state in the game is written in.
#pragma once

#include "fsm/machine.hpp"

namespace dusk {

using fsm::go;
using fsm::handled;
using fsm::refuse;
using fsm::Stay;
using fsm::To;
using fsm::unhandled;

/// A sixtieth of a second has passed. A timed state counts these in `ticks`, which is 0 in the tick that enters it.
struct Tick {};

/// How long the active leaf has been active, or 0 if it does not count.
template <class Chart>
int age_of(const fsm::Machine<Chart>& machine) {
    int age = 0;
    machine.visit([&](const auto& leaf) {
        if constexpr (requires { leaf.ticks; }) age = leaf.ticks;
    });
    return age;
}

constexpr void count_down(int& timer) {
    if (timer > 0) --timer;
}

}  // namespace dusk

#pragma once

#include <algorithm>
#include <chrono>

#include "game/geometry.hpp"

namespace dusk {

/// Turns the time that frames take into whole ticks, so that the game is as fast on every display.
class Pace {
public:
    using Time = std::chrono::nanoseconds;

    /// A longer gap, as when the window is dragged, is dropped: nobody could play the ticks that would fill it.
    static constexpr Time longest_gap = std::chrono::milliseconds(100);

    int ticks_due(Time elapsed, int ticks_a_second = ticks_per_second) {
        owed_ += std::min(elapsed, longest_gap) * ticks_a_second;
        const auto ticks = owed_ / whole_tick;
        owed_ %= whole_tick;
        return static_cast<int>(ticks);
    }

    /// How much of the next tick has gone by, from 0 to 1.
    float blend() const { return std::chrono::duration<float>(owed_) / whole_tick; }

private:
    // Time is counted multiplied by the rate, which makes a tick one second long and leaves nothing to round.
    static constexpr Time whole_tick = std::chrono::seconds(1);
    Time owed_{};
};

}  // namespace dusk

#pragma once

#include "view/paint/painter.hpp"

namespace dusk {

/// How far something that moves so many pixels a minute has gone.
constexpr int blown(int pixels_a_minute, int ticks) {
    return static_cast<int>(1LL * pixels_a_minute * ticks / (60LL * ticks_per_second));
}

/// How a theme's leaves, embers or fireflies move.
struct Breeze {
    int count = 0;
    Vec speed;  // px a second
    int wander = 0;
};

/// What drifts and flies. Each place is a function of the time, so there is nothing to update or to rewind.
class Air {
public:
    Air(const Atlas& atlas, Breeze breeze)
        : mote_(atlas.animation("mote")), bird_(atlas.animation("bird")), breeze_(breeze) {}

    /// `travel` is how far the camera has come, in pixels.
    void draw_birds(Painter& painter, Vec travel, int ticks) const;
    void draw_motes(Painter& painter, Vec travel, int ticks) const;

private:
    Animation mote_;
    Animation bird_;
    Breeze breeze_;
};

}  // namespace dusk

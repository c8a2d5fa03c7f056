// A strip of cloth or hair, tied at one end. It is a Verlet chain: a knot's speed is how far it moved last tick.
#pragma once

#include <array>
#include <complex>
#include <vector>

#include "view/snapshot.hpp"

namespace dusk {

struct Cloth {
    int knots;
    int width;                    // in px, at its widest
    float weight;                 // px a tick, each tick
    float lag;                    // of its ripples, in radians, so that two ribbons do not wave as one
    std::array<Colour, 3> tones;  // shadow, base and light
};

/// What acts on a ribbon in one tick. Places are in sub-pixels of the level.
struct Weather {
    Vec tied_at;
    float wind;  // px a tick, each tick, to the right
    int floor;   // it does not sink below this
};

class Ribbon {
public:
    static constexpr float link_px = 2.0F;

    explicit Ribbon(const Cloth& cloth) : cloth_(cloth), knots_(cloth.knots) {}

    /// As it would hang after a long time in this weather.
    void settle(const Weather& weather);
    void advance(const Weather& weather);
    /// Stays where it is for a tick, as in hit-stop.
    void hold();

    /// Where a knot is at `blend` between the last two ticks, in sub-pixels. Knot 0 is the tied end.
    Vec knot(int index, float blend = 1.0F) const;
    /// `tied_at` is in the picture: the ribbon is drawn from there, so that rounding never parts it from its wearer.
    void draw(Painter& painter, Vec tied_at, float blend) const;

private:
    using Point = std::complex<float>;  // in px from the tied end, which keeps floats exact far into a level
    struct Knot {
        Point at;
        Point speed;
        Point was;
    };

    void blow(const Weather& weather, Point tug);
    void tighten(float floor);
    Point offset(int index, float blend) const;

    Cloth cloth_;
    std::vector<Knot> knots_;
    Vec tied_at_;
    float ripple_ = 0.0F;
};

}  // namespace dusk

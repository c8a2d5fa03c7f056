#pragma once

#include "view/scenery/ground_plan.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// What shows in the face of the rock: roots under the turf, things that were buried, seeping water, and what lies
/// deep down. Each is drawn only where there is rock all round it.
class Inlays {
public:
    explicit Inlays(const Atlas& atlas)
        : roots_(atlas.animation("roots")),
          buried_(atlas.animation("buried")),
          seep_(atlas.animation("seep")),
          deep_(atlas.animation("deep")) {}

    void draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, int ticks) const;

private:
    /// The level is cut into upright strips, and each has one of these under every floor.
    Sprite under_floor(int strip, int ticks) const;

    Animation roots_;
    Animation buried_;
    Animation seep_;
    Animation deep_;
};

}  // namespace dusk

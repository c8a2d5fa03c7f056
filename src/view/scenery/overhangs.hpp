#pragma once

#include "view/scenery/ground_plan.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// What hangs behind the edge of a roof that is high enough, and the water that drips from it in a cave.
class Overhangs {
public:
    explicit Overhangs(const Atlas& atlas)
        : underside_(atlas.animation("underside")),
          drop_(atlas.animation("drop")),
          splash_(atlas.animation("splash")) {}

    /// Before the rock, which hides their tops.
    void draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, int ticks) const;

private:
    /// `from` is in the picture, and the floor is `height` pixels under it.
    void draw_drip(Painter& painter, Vec from, int height, int age) const;

    Animation underside_;  // the shortest first
    Animation drop_;       // it swells, and its last frame falls
    Animation splash_;
};

}  // namespace dusk

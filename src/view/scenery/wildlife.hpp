#pragma once

#include "view/scenery/disturbances.hpp"
#include "view/scenery/ground_plan.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Birds and insects on the floors, and bats under cave roofs. They stay until they are frightened.
class Wildlife {
public:
    explicit Wildlife(const Atlas& atlas);

    void draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, std::span<const Fright> frights,
              int ticks) const;

private:
    struct Species {
        Animation resting;
        Animation flying;
        Vec speed;       // px a second
        int wander = 0;  // px up and down, in flight
    };

    /// Null if nothing can live there.
    const Species* species_on(const GroundPlan& plan, Vec tile) const;
    void draw_flock(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, const Fright& fright,
                    int ticks) const;

    Species bird_;
    Species insect_;
    Species bat_;
};

}  // namespace dusk

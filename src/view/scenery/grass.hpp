#pragma once

#include "view/scenery/disturbances.hpp"
#include "view/scenery/ground_plan.hpp"
#include "view/snapshot.hpp"

namespace dusk {

inline constexpr int farthest_lean = 4;

/// How far the grass at `root` leans to the right, up to `farthest_lean` each way. The wind alone gives at most half.
int lean_of_grass(Vec root, std::span<const Stir> stirs, int ticks);

/// Patches of tall grass on the floors under the open sky, and the leaves that are torn from them.
class Grass {
public:
    explicit Grass(const Atlas& atlas) : clumps_(atlas.animation("grass")), leaf_(atlas.animation("grass_leaf")) {}

    void draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, std::span<const Stir> stirs,
              int ticks) const;

private:
    void draw_leaves(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, const Stir& stir) const;

    Animation clumps_;  // each kind in every lean, from the left. The lowest kinds are first.
    Animation leaf_;
};

}  // namespace dusk

#pragma once

#include "game/world/terrain.hpp"
#include "view/scenery/disturbances.hpp"
#include "view/scenery/ground_plan.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// What is laid over the rock, tile by tile: turf, tufts, vines, planks, spikes and cracked stone.
/// Each choice comes from the tile's place alone, so nothing has to be remembered.
class Trimmings {
public:
    explicit Trimmings(const Atlas& atlas);

    void draw(Painter& painter, const Viewpoint& viewpoint, const GroundPlan& plan, const Terrain& terrain,
              std::span<const Stir> stirs, int ticks) const;

private:
    struct Spot {
        const GroundPlan& plan;
        Vec tile;
        Vec corner;  // in the picture

        Tile beside(int columns, int rows) const { return plan.at(tile + Vec{columns, rows}); }
        /// The top of its left (-1) or right (1) edge.
        Vec edge(int side) const { return corner + Vec{side > 0 ? tile_px : 0, 0}; }
    };

    void draw_growth(Painter& painter, const Spot& spot) const;
    void draw_ledge(Painter& painter, const Spot& spot, std::span<const Stir> stirs, int ticks) const;
    void draw_plank(Painter& painter, const Spot& spot) const;

    Animation top_;
    Sprite corner_;
    Animation tuft_;
    Animation growth_;
    Animation fringe_;
    Animation cracked_;
    Animation plank_;
    Sprite plank_end_;
    Sprite plank_bracket_;
    Animation spikes_;
};

}  // namespace dusk

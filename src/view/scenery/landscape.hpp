#pragma once

#include "game/world/terrain.hpp"
#include "view/scenery/decor.hpp"
#include "view/scenery/theme.hpp"

namespace dusk {

/// The little that scenery needs to know of the world.
struct SceneryClues {
    int ticks = 0;
    TerrainChanges terrain;
    int lit_shrine = -1;
    int gate_height = 0;  // px above the arena's floor
    Box hero;
};

/// All the scenery of one level, in the order in which it is drawn.
class Landscape {
public:
    /// The gallery and the pictures must outlive it. Throws FileError.
    Landscape(Atlases& atlases, const ThemePictures& pictures, const Level& level);
    Landscape(const Landscape&) = delete;
    Landscape& operator=(const Landscape&) = delete;

    void draw_distance(Painter& painter, const Viewpoint& viewpoint, const Level& level, const SceneryClues& now) const;
    void draw_ground(Painter& painter, const Viewpoint& viewpoint, const Level& level, const SceneryClues& now) const;
    void draw_in_front(Painter& painter, const Viewpoint& viewpoint, const SceneryClues& now) const;

private:
    void draw_shrine(Painter& painter, Vec feet, bool is_lit, int ticks) const;
    void draw_gate(Painter& painter, Vec foot, int height) const;

    const ThemePictures* pictures_;
    GroundPlan plan_;
    RockView rock_;
    Decor decor_;
    Vec home_;  // the camera's corner when she stands at the start, for which the backdrop was composed

    Sprite sign_;
    Sprite shrine_;
    Sprite shrine_lit_;
    Animation flame_;
    Animation glow_;
    Sprite gate_bars_;
    Sprite gate_teeth_;
};

}  // namespace dusk

#pragma once

#include "game/world/terrain.hpp"
#include "view/scenery/decor.hpp"
#include "view/scenery/foreground.hpp"
#include "view/scenery/theme.hpp"
#include "view/scenery/veil_view.hpp"

namespace dusk {

/// The little that scenery needs to know of the world.
struct SceneryClues {
    int ticks = 0;
    TerrainChanges terrain;
    Box hero;
    std::span<const Veil> veils;
    std::span<const Stir> stirs;
    std::span<const Fright> frights;
};

/// All the scenery of one level, in the order in which it is drawn.
class Landscape {
public:
    /// The atlases and the pictures must outlive it. Throws FileError.
    Landscape(Atlases& atlases, const ThemePictures& pictures, const Level& level, std::span<const Veil> veils = {});
    Landscape(const Landscape&) = delete;
    Landscape& operator=(const Landscape&) = delete;

    /// `opened` is the one of `veils` that has just opened.
    void open_veil(const Level& level, std::span<const Veil> veils, const Veil& opened);

    /// A frame begins with this.
    void draw_distance(Painter& painter, const Viewpoint& viewpoint, const Level& level, const SceneryClues& now) const;
    void draw_ground(Painter& painter, const Viewpoint& viewpoint, const Level& level, const SceneryClues& now) const;
    /// Over whatever lies in them.
    void draw_veils(Painter& painter, const Viewpoint& viewpoint, const Level& level, const SceneryClues& now) const;
    void draw_in_front(Painter& painter, const Viewpoint& viewpoint, const SceneryClues& now) const;
    std::span<const Lamp> lamps() const { return decor_.lamps(); }

private:
    void draw_terrain(Painter& painter, const Viewpoint& viewpoint, const Level& level, const SceneryClues& now) const;

    const ThemePictures* pictures_;
    GroundPlan plan_;
    RockView rock_;
    VeilView veils_;
    Decor decor_;
    Foreground foreground_;
    Vec home_;  // the camera's corner when she stands at the start, for which the backdrop was composed

    Sprite sign_;
};

}  // namespace dusk

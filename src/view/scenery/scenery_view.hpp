#pragma once

#include <optional>

#include "view/scenery/landscape.hpp"
#include "view/scenery/tableau.hpp"

namespace dusk {

/// The part of the view that draws the place: sky, ground, decorations and signs.
class SceneryView {
public:
    explicit SceneryView(Atlases& atlases) : atlases_(&atlases) {}

    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);

    void draw_distance(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;
    void draw_ground(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;
    void draw_veils(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;
    void draw_in_front(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;
    void draw_title(Painter& painter) const;
    void draw_ending(Painter& painter) const;
    std::span<const Lamp> lamps(const Snapshot& snapshot) const { return landscape(snapshot).lamps(); }

private:
    const Landscape& landscape(const Snapshot& snapshot) const;
    SceneryClues clues(const Snapshot& snapshot) const;

    Atlases* atlases_;
    int ticks_ = 0;  // the title's clock, which runs while the world's does not
    std::vector<Veil> veils_;
    Disturbances disturbances_;

    // These are large, so each is loaded when it is first drawn, and dropped when it is left.
    mutable std::optional<ThemePictures> pictures_;
    mutable std::optional<Landscape> landscape_;
    mutable Level landscaped_;  // what that was made from
    mutable std::optional<Tableau> title_;
    mutable std::optional<Tableau> ending_;
};

/// Throws FileError for a theme or a decoration that a level names and that does not exist, with the valid names.
void check_scenery(const Content& content, Atlases& atlases);
/// Loads every picture of every theme, which is too slow for each launch. Throws FileError.
void check_scenery_pictures(Atlases& atlases);

}  // namespace dusk

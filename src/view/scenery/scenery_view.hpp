#pragma once

#include <optional>

#include "view/scenery/landscape.hpp"
#include "view/scenery/tableau.hpp"

namespace dusk {

/// The part of the view that draws the place: sky, ground, decorations, shrines, signs and gates.
class SceneryView {
public:
    explicit SceneryView(Gallery& gallery) : gallery_(&gallery) {}

    void reset(const Moment& moment);
    void advance(const Moment& moment);

    void draw_distance(Painter& painter, const Moment& moment, const Viewpoint& viewpoint) const;
    void draw_ground(Painter& painter, const Moment& moment, const Viewpoint& viewpoint) const;
    void draw_in_front(Painter& painter, const Moment& moment, const Viewpoint& viewpoint) const;
    void draw_title(Painter& painter) const;
    void draw_ending(Painter& painter) const;

private:
    const Landscape& landscape(const Moment& moment) const;
    SceneryClues clues(const Moment& moment) const;

    Gallery* gallery_;
    int ticks_ = 0;  // the title's clock, which runs while the world's does not
    int gate_height_ = 0;

    // These are large, so each is loaded when it is first drawn, and dropped when it is left.
    mutable std::optional<ThemePictures> pictures_;
    mutable std::optional<Landscape> landscape_;
    mutable Level landscaped_;  // what that was made from
    mutable std::optional<Tableau> title_;
    mutable std::optional<Tableau> ending_;
};

/// Throws FileError for a theme or a decoration that a level names and that does not exist, with the valid names.
void check_scenery(const Content& content, Gallery& gallery);
/// Loads every picture of every theme, which is too slow for each launch. Throws FileError.
void check_scenery_pictures(Gallery& gallery);

}  // namespace dusk

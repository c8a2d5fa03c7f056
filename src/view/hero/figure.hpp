// A pose as frames of her atlas, joined at the hip.
#pragma once

#include "view/hero/pose.hpp"
#include "view/paint/painter.hpp"

namespace dusk {

/// Its places are in px from her feet.
struct HeroFigure {
    HeroFigure(const Atlas& atlas, const HeroPose& pose, int her_facing)
        : legs(frame_or(atlas, pose.legs, "legs/idle")),
          upper(frame_or(atlas, pose.upper, "upper/idle")),
          facing(her_facing) {
        if (pose.arc) arc = frame_of(atlas, *pose.arc);
    }

    Vec hip() const { return legs.anchor("hip", facing); }
    Vec neck() const { return hip() + upper.anchor("neck", facing); }

    void draw(Painter& painter, Vec feet, Brush brush = {}) const {
        brush.facing = facing;
        painter.sprite(legs, feet, brush);
        painter.sprite(upper, feet + hip(), brush);
    }

    Sprite legs;
    Sprite upper;
    std::optional<Sprite> arc;
    int facing;

private:
    static Sprite frame_of(const Atlas& atlas, const Cel& cel) {
        return atlas.animation(cel.tag).over(cel.progress.done, cel.progress.length);
    }
    /// A new state can be played before it has been drawn.
    static Sprite frame_or(const Atlas& atlas, const Cel& cel, std::string_view stand_in) {
        return atlas.has(cel.tag) ? frame_of(atlas, cel) : atlas.sprite(stand_in);
    }
};

}  // namespace dusk

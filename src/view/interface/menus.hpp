#pragma once

#include "game/cue.hpp"
#include "view/interface/kit.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Draws the screen stack from the bottom up, and remembers what only the eye needs: slides and shakes.
class Menus {
public:
    explicit Menus(const Kit& kit) : kit_(kit) {}

    /// Whatever is open is at rest.
    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, const Snapshot& snapshot, int bottom) const;

private:
    struct Opened {
        std::string_view screen;
        int age = 0;
    };

    void draw_screens(Painter& painter, const Snapshot& snapshot, int bottom) const;
    void draw_trail(Painter& painter, const Snapshot& snapshot) const;
    void draw_hints(Painter& painter, const Snapshot& snapshot) const;
    void draw_crafted(Painter& painter, const Snapshot& snapshot) const;

    const Kit& kit_;
    std::vector<Opened> opened_;  // one for each screen of the stack
    int clock_ = 0;
    int dimness_ = 0;
    int centring_ = 0;  // how far right the bag's panels are moved, to keep those that are open in the middle
    int refusal_age_ = long_ago;
    Cue crafted_;
    int crafted_age_ = long_ago;
};

}  // namespace dusk

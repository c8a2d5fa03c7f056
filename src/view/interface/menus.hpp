#pragma once

#include <span>

#include "game/cue.hpp"
#include "view/interface/hotspots.hpp"
#include "view/interface/kit.hpp"
#include "view/interface/screen_layout.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Draws the screen stack from the bottom up, and remembers what only the eye needs: slides and shakes.
class Menus {
public:
    explicit Menus(const InterfaceKit& kit) : kit_(kit) {}

    /// Whatever is open is at rest.
    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);
    Hotspots draw(Painter& painter, const Snapshot& snapshot, int bottom) const;
    /// Whether the last tick would have changed their picture even if nothing had been pressed.
    bool have_moved() const;

private:
    Hotspots draw_screens(Painter& painter, const Snapshot& snapshot, std::span<const ScreenLayout> layouts,
                          int bottom) const;
    void draw_trail(Painter& painter, const Snapshot& snapshot, std::span<const std::string> steps) const;
    void draw_hints(Painter& painter, const ScreenLayout& layout) const;
    void draw_crafted(Painter& painter, const Snapshot& snapshot) const;

    const InterfaceKit& kit_;
    std::vector<int> ages_;  // ticks since each screen of the stack opened
    int clock_ = 0;
    int dimness_ = 0;
    int centring_ = 0;         // how far right the bag's panels are moved, to keep those that are open in the middle
    bool is_gliding_ = false;  // either of those two
    int refusal_age_ = long_ago;
    Cue crafted_;
    int crafted_age_ = long_ago;
};

}  // namespace dusk

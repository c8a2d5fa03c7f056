#pragma once

#include "lessons/run.hpp"
#include "view/effects/effects.hpp"
#include "view/hero/strands.hpp"

namespace dusk {

/// Draws a lesson's yard, the designer, the props and the puppet.
class YardView {
public:
    explicit YardView(Atlases& atlases) : atlases_(atlases), effects_(atlases) {}

    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, const Snapshot& snapshot, float blend) const;

private:
    Strands::Wearer wearer_in(const lessons::Yard& yard) const;
    void draw_props(Painter& painter, const lessons::Yard& yard, bool is_frozen) const;
    void draw_puppet(Painter& painter, const lessons::Yard& yard, const Viewpoint& viewpoint) const;

    Atlases& atlases_;  // its own are loaded only if a lesson is taken
    Effects effects_;
    Strands strands_;
    int clock_ = 0;
    int her_clock_ = 0;  // it stops at a fault
};

}  // namespace dusk

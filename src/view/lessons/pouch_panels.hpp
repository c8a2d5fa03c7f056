#pragma once

#include "lessons/pouch.hpp"
#include "view/interface/kit.hpp"

namespace dusk {

/// The menus that a lesson's version has open, each overlapping the one that it opened from.
void draw_pouch(Painter& painter, const InterfaceKit& kit, const Items& items, const lessons::PouchData& pouch,
                Vec corner, int clock);
/// The outlines of those that closed in this tick, so that a frozen picture shows how many went.
void draw_closed_panels(Painter& painter, const InterfaceKit& kit, const lessons::PouchData& pouch, Vec corner);

}  // namespace dusk

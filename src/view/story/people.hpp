#pragma once

#include "view/lighting.hpp"

namespace dusk {

/// Draws whoever stands in a talk's area: waiting, speaking or leaving.
void draw_people(Painter& painter, Atlases& atlases, const Snapshot& snapshot, const Viewpoint& viewpoint,
                 const Lighting& lighting);

}  // namespace dusk

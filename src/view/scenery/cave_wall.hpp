#pragma once

#include "view/paint/bitmap.hpp"
#include "view/scenery/ground_plan.hpp"
#include "view/scenery/stone_sheet.hpp"

namespace dusk {

/// The back of the caves in `area`, which is whole tiles, in pixels of the level. It is dark under the roof, but less
/// so near the sky. Unless it `is_built`, its edge is worn round, and spreads where it meets the floor or the roof.
Bitmap cut_cave_wall(const StoneSheet& sheet, const GroundPlan& plan, Box area, bool is_built);

}  // namespace dusk

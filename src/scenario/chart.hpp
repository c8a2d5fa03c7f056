// What the game's machines say about themselves.
#pragma once

#include <vector>

#include "fsm/report.hpp"

namespace dusk {

/// The hero's two, the screens', and one for each kind of enemy.
std::vector<fsm::ChartInfo> all_charts();

}  // namespace dusk

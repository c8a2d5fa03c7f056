// What the game's machines say about themselves.
#pragma once

#include <vector>

#include "fsm/report.hpp"

namespace dusk {

std::vector<fsm::ChartInfo> enemy_charts();
std::vector<fsm::ChartInfo> object_charts();
/// Every machine in a `Game`.
std::vector<fsm::ChartInfo> all_charts();

}  // namespace dusk

#pragma once

#include <vector>

#include "fsm/report.hpp"

namespace dusk {

/// Every machine in the program: the game's, and then the timekeeper's.
std::vector<fsm::ChartInfo> program_charts();

}  // namespace dusk

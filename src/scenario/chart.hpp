// State charts as text, drawn from what the machines say about themselves.
#pragma once

#include <string>
#include <vector>

#include "fsm/report.hpp"

namespace dusk {

enum class ChartFormat : std::uint8_t { mermaid, dot };

/// The hero's two, the screens', and one for each kind of enemy.
std::vector<fsm::ChartInfo> all_charts();

std::string draw_chart(const fsm::ChartInfo& chart, ChartFormat format);

}  // namespace dusk

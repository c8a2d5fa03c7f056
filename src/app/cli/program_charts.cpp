#include "app/cli/program_charts.hpp"

#include "app/time/time_states.hpp"
#include "scenario/chart.hpp"

namespace dusk {

std::vector<fsm::ChartInfo> program_charts() {
    std::vector<fsm::ChartInfo> charts = all_charts();
    charts.push_back(timekeeping::Machine::describe());
    return charts;
}

}  // namespace dusk

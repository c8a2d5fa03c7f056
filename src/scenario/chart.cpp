#include "scenario/chart.hpp"

#include "screens/screens.hpp"

namespace dusk {
namespace {

template <class Kinds>
std::vector<fsm::ChartInfo> charts_of(const Kinds& kinds) {
    std::vector<fsm::ChartInfo> charts;
    for (const auto* kind : kinds) std::ranges::move(kind->machine.describe(), std::back_inserter(charts));
    return charts;
}

}  // namespace

std::vector<fsm::ChartInfo> enemy_charts() { return charts_of(all_enemy_kinds()); }

std::vector<fsm::ChartInfo> object_charts() { return charts_of(all_object_kinds()); }

std::vector<fsm::ChartInfo> all_charts() {
    std::vector charts{movement::Machine::describe(), action::Machine::describe(), screens::Stack::describe()};
    std::ranges::move(enemy_charts(), std::back_inserter(charts));
    charts.push_back(flow::Machine::describe());
    std::ranges::move(object_charts(), std::back_inserter(charts));
    return charts;
}

}  // namespace dusk

#include "scenario/chart.hpp"

#include "screens/screens.hpp"

namespace dusk {

std::vector<fsm::ChartInfo> all_charts() {
    std::vector charts{movement::Machine::describe(), action::Machine::describe(), screens::Stack::describe()};
    for (const EnemyKind kind : all_enemy_kinds) charts.push_back(describe(kind));
    return charts;
}

}  // namespace dusk

#pragma once

#include <vector>

#include "fsm/report.hpp"
#include "view/paint/font.hpp"

namespace dusk {

struct StateBox {
    fsm::StateInfo state;
    Box box;
    Box label;  // all of a leaf; the left end of a parent
};

/// A chart as nested boxes, in rows that wrap like words. Its top left is (0, 0).
struct ChartLayout {
    std::vector<StateBox> boxes;  // parents before their children
    Vec size;

    /// Empty for a name that is not in the chart.
    Box box_of(std::string_view state) const;
};

ChartLayout lay_out(const fsm::ChartInfo& chart, const Font& font, int room);

}  // namespace dusk

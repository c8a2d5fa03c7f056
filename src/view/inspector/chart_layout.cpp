#include "view/inspector/chart_layout.hpp"

#include <limits>
#include <utility>

#include "fsm/family.hpp"

namespace dusk {
namespace {

constexpr int above_and_below_a_name = 6;
constexpr int box_gap = 2;

struct Lettering {
    const Font& font;
    int margin = 0;  // on each side of a name
};

void take_in(ChartLayout& whole, const ChartLayout& part, Vec at) {
    for (const StateBox& inner : part.boxes) {
        whole.boxes.push_back({inner.state, inner.box.moved(at), inner.label.moved(at)});
    }
    whole.size = {std::max(whole.size.x, at.x + part.size.x), std::max(whole.size.y, at.y + part.size.y)};
}

/// Side by side, with their middles in line.
void add_row(ChartLayout& whole, std::span<const ChartLayout> row) {
    const int top = whole.boxes.empty() ? 0 : whole.size.y + box_gap;
    int height = 0;
    for (const ChartLayout& part : row) height = std::max(height, part.size.y);
    int x = 0;
    for (const ChartLayout& part : row) {
        take_in(whole, part, {x, top + (height - part.size.y) / 2});
        x += part.size.x + box_gap;
    }
}

ChartLayout lay_out_children(const fsm::ChartInfo& chart, std::string_view parent, Lettering lettering, int room);

ChartLayout lay_out_state(const fsm::ChartInfo& chart, const fsm::StateInfo& state, Lettering lettering, int room) {
    const Vec label{lettering.font.width(state.name) + 2 * lettering.margin,
                    lettering.font.capital_height() + above_and_below_a_name};
    if (state.is_leaf) return {{{state, box_at({}, label), box_at({}, label)}}, label};

    const ChartLayout inside = lay_out_children(chart, state.name, lettering, room - label.x - 2 * box_gap);
    const Vec size = inside.size + Vec{label.x + 2 * box_gap, 2 * box_gap};
    ChartLayout whole{{{state, box_at({}, size), box_at({1, (size.y - label.y) / 2}, label)}}, size};
    take_in(whole, inside, {label.x + box_gap, box_gap});
    return whole;
}

ChartLayout lay_out_children(const fsm::ChartInfo& chart, std::string_view parent, Lettering lettering, int room) {
    ChartLayout whole;
    std::vector<ChartLayout> row;
    int used = 0;
    for (const fsm::StateInfo& child : children_of(chart, parent)) {
        const ChartLayout part = lay_out_state(chart, child, lettering, room);
        if (!row.empty() && used + part.size.x > room) {
            add_row(whole, std::exchange(row, {}));
            used = 0;
        }
        used += part.size.x + box_gap;
        row.push_back(part);
    }
    add_row(whole, row);
    return whole;
}

}  // namespace

Box ChartLayout::box_of(std::string_view state) const {
    const auto found = std::ranges::find(boxes, state, [](const StateBox& placed) { return placed.state.name; });
    return found != boxes.end() ? found->box : Box{};
}

ChartLayout lay_out(const fsm::ChartInfo& chart, const Font& font, int room) {
    // One that only just misses a single row is squeezed into it.
    const ChartLayout one_row = lay_out_children(chart, {}, {font, 3}, std::numeric_limits<int>::max());
    const ChartLayout squeezed = lay_out_children(chart, {}, {font, 2}, room);
    if (one_row.size.x > room && squeezed.size.y == one_row.size.y) return squeezed;
    return lay_out_children(chart, {}, {font, 3}, room);
}

}  // namespace dusk

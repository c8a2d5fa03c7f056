#include "view/interface/scrolling.hpp"

namespace dusk {
namespace {

constexpr int arrow_height = scroll_bar_width / 2 + 1;

/// `widens` is 1 for an arrow that points up, and -1 for one that points down.
void draw_scroll_arrow(Painter& painter, Vec tip, int widens, bool is_lit) {
    for (int line = 0; line < arrow_height; ++line) {
        painter.fill(box_at(tip + Vec{-line, line * widens}, {2 * line + 1, 1}),
                     is_lit ? colour::yellow : colour::dusk[3]);
    }
}

}  // namespace

void draw_scroll_bar(Painter& painter, Box area, Scroll scroll) {
    const int middle = area.left + scroll_bar_width / 2;
    draw_scroll_arrow(painter, {middle, area.top}, 1, scroll.first > 0);
    draw_scroll_arrow(painter, {middle, area.bottom - 1}, -1, scroll.end() < scroll.total);

    const Box track{middle - 1, area.top + arrow_height + 2, middle + 2, area.bottom - arrow_height - 2};
    const auto place_of = [&](int row) { return track.top + size_of(track).y * row / scroll.total; };
    painter.fill(track, colour::ink);
    painter.fill({track.left, place_of(scroll.first), track.right, place_of(scroll.end())}, colour::gold);
}

}  // namespace dusk

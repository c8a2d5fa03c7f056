// For a list that has more rows than room.
#pragma once

#include <algorithm>

#include "view/paint/painter.hpp"

namespace dusk {

/// The rows that are shown. They follow from the game alone, so a rewind has nothing to put back.
struct Scroll {
    int first = 0;
    int shown = 0;
    int total = 0;

    /// Keeps the selected row in the middle, as far as the ends of the list allow.
    static constexpr Scroll around(int selected, int total, int room) {
        const int shown = std::clamp(room, 1, total);
        return {std::clamp(selected - shown / 2, 0, total - shown), shown, total};
    }
    /// Moved no further than it must be.
    constexpr Scroll showing(int row) const { return {std::clamp(first, row - shown + 1, row), shown, total}; }
    constexpr int end() const { return first + shown; }
};

inline constexpr int scroll_bar_width = 7;

/// With a lit arrow at each end that has more rows beyond it.
void draw_scroll_bar(Painter& painter, Box area, Scroll scroll);

}  // namespace dusk

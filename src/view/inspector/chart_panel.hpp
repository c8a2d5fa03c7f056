#pragma once

#include "view/inspector/live_chart.hpp"

namespace dusk {

/// Live charts in a frame, one under another, each with its name on its left.
struct ChartPanel {
    struct Row {
        LiveChart chart;
        std::string note;  // under the name
        Activity activity;
    };

    /// How wide a chart may be in a panel of this width.
    static int room_for_chart(int width, std::string_view name, const Font& small_font);

    Vec size(const Font& small_font) const;
    void draw(const Overlay& overlay, Box area) const;

    std::vector<Row> rows;
};

}  // namespace dusk

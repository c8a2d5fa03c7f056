#include "view/inspector/chart_panel.hpp"

namespace dusk {
namespace {

constexpr int chart_margin = 5;
constexpr int chart_name_gap = 4;

int width_for_name(std::string_view name, const Font& small_font) {
    constexpr int least = 28;  // the note under it needs room too
    return std::max(small_font.width(name) + chart_name_gap, least);
}

int name_column_of(const ChartPanel& panel, const Font& small_font) {
    int width = 0;
    for (const ChartPanel::Row& row : panel.rows) {
        width = std::max({width, width_for_name(row.chart.name(), small_font), width_for_name(row.note, small_font)});
    }
    return width;
}

}  // namespace

int ChartPanel::room_for_chart(int width, std::string_view name, const Font& small_font) {
    return width - width_for_name(name, small_font) - 2 * chart_margin;
}

Vec ChartPanel::size(const Font& small_font) const {
    Vec charts;
    for (const Row& row : rows) charts = {std::max(charts.x, row.chart.size().x), charts.y + row.chart.size().y + 1};
    return charts + Vec{name_column_of(*this, small_font) + 2 * chart_margin, chart_margin + 1};
}

void ChartPanel::draw(const Overlay& overlay, Box area) const {
    overlay.panel(area);
    Vec corner{area.left + chart_margin + name_column_of(*this, overlay.small_font), area.top + chart_margin};
    for (const auto& [chart, note, activity] : rows) {
        overlay.write_small(chart.name(), corner + Vec{-chart_name_gap, 2}, chart.colours().lit, Align::right);
        overlay.write_small(note, corner + Vec{-chart_name_gap, 10 + overlay.extra_height()}, quiet_words,
                            Align::right);
        chart.draw(overlay, corner, activity);
        corner.y += chart.size().y + 1;
    }
}

}  // namespace dusk

#pragma once

#include "view/inspector/activity.hpp"
#include "view/inspector/chart_layout.hpp"
#include "view/inspector/overlay.hpp"

namespace dusk {

/// Any machine's chart, with its active path lit and an arrow under its latest transition. It knows no state by name.
class LiveChart {
public:
    LiveChart(fsm::ChartInfo chart, MachineColours colours, const Font& font, int room);

    std::string_view name() const { return chart_.name; }
    MachineColours colours() const { return colours_; }
    const ChartLayout& layout() const { return layout_; }
    /// With the arrow's lane.
    Vec size() const;

    void draw(const Overlay& overlay, Vec corner, const Activity& activity) const;

private:
    bool can_follow(std::string_view leaf, std::string_view next) const;
    void draw_parent(const Overlay& overlay, const StateBox& placed, const Activity& activity) const;
    void draw_parent_name(const Overlay& overlay, const StateBox& placed, const Activity& activity) const;
    void draw_leaf(const Overlay& overlay, const StateBox& placed, const Activity& activity) const;
    void draw_flashes(const Overlay& overlay, const StateBox& placed, const Activity& activity) const;
    void draw_arrow(const Overlay& overlay, Vec corner, const Transition& transition) const;
    void draw_caption(const Overlay& overlay, Vec corner, Box arrow, const Transition& transition) const;

    fsm::ChartInfo chart_;
    MachineColours colours_;
    Font font_;
    ChartLayout layout_;
};

}  // namespace dusk

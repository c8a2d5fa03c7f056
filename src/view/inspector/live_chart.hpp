#pragma once

#include "view/inspector/activity.hpp"
#include "view/inspector/chart_layout.hpp"
#include "view/inspector/slate.hpp"

namespace dusk {

/// Any machine's chart, with its active path lit and an arrow under its latest transition. It knows no state by name.
class LiveChart {
public:
    LiveChart(fsm::ChartInfo chart, Livery livery, const Font& font, int room);

    std::string_view name() const { return chart_.name; }
    Livery livery() const { return livery_; }
    const ChartLayout& layout() const { return layout_; }
    /// With the arrow's lane.
    Vec size() const;

    void draw(const Slate& slate, Vec corner, const Activity& activity) const;

private:
    bool can_follow(std::string_view leaf, std::string_view next) const;
    void draw_parent(const Slate& slate, const StateBox& placed, const Activity& activity) const;
    void draw_leaf(const Slate& slate, const StateBox& placed, const Activity& activity) const;
    void draw_flashes(const Slate& slate, const StateBox& placed, const Activity& activity) const;
    void draw_arrow(const Slate& slate, Vec corner, const Transition& transition) const;
    void draw_caption(const Slate& slate, Vec corner, Box arrow, const Transition& transition) const;

    fsm::ChartInfo chart_;
    Livery livery_;
    ChartLayout layout_;
};

}  // namespace dusk

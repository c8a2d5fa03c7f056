#include "view/inspector/live_chart.hpp"

#include "fsm/family.hpp"

namespace dusk {
namespace {

constexpr int arrow_lane = 11;
constexpr int flash_ticks = 24;

int flash_strength(int age) { return std::max(flash_ticks - age, 0) * opaque / flash_ticks; }

}  // namespace

LiveChart::LiveChart(fsm::ChartInfo chart, MachineColours colours, const Font& font, int room)
    : chart_(std::move(chart)), colours_(colours), font_(font), layout_(lay_out(chart_, font, room)) {}

Vec LiveChart::size() const { return layout_.size + Vec{0, arrow_lane}; }

void LiveChart::draw(const Overlay& overlay, Vec corner, const Activity& activity) const {
    std::vector<StateBox> boxes;
    for (const auto& [state, box, label] : layout_.boxes)
        boxes.push_back({state, box.moved(corner), label.moved(corner)});

    // The arrow passes over the parents, and under their names and the leaves.
    for (const StateBox& placed : boxes) {
        if (!placed.state.is_leaf) draw_parent(overlay, placed, activity);
    }
    if (activity.transition) draw_arrow(overlay, corner, *activity.transition);
    for (const StateBox& placed : boxes) {
        placed.state.is_leaf ? draw_leaf(overlay, placed, activity) : draw_parent_name(overlay, placed, activity);
        draw_flashes(overlay, placed, activity);
    }
}

bool LiveChart::can_follow(std::string_view leaf, std::string_view next) const {
    return std::ranges::any_of(chart_.edges, [&](const fsm::Edge& edge) {
        const bool names_a_state = edge.way != fsm::Way::pop && edge.way != fsm::Way::unwind;
        return names_a_state && is_part_of(chart_, leaf, edge.from) && leaves_of(chart_, edge.to).front() == next;
    });
}

void LiveChart::draw_parent(const Overlay& overlay, const StateBox& placed, const Activity& activity) const {
    const bool is_active = is_part_of(chart_, activity.leaf, placed.state.name);
    overlay.tile(placed.box, is_active ? colours_.lit : colour::slate, is_active ? colours_.dark : colour::night);
}

void LiveChart::draw_parent_name(const Overlay& overlay, const StateBox& placed, const Activity& activity) const {
    const bool is_active = is_part_of(chart_, activity.leaf, placed.state.name);
    // Where the panel is see-through, a second coat would show as a patch.
    if (overlay.alpha == opaque) overlay.fill(inset(placed.label, 1), is_active ? colours_.dark : colour::night);
    overlay.write_in(placed.label, placed.state.name, is_active ? colours_.lit : quiet_words, font_);
}

void LiveChart::draw_leaf(const Overlay& overlay, const StateBox& placed, const Activity& activity) const {
    const std::string_view name = placed.state.name;
    if (name == activity.leaf) {
        const bool is_new = activity.transition && activity.transition->age < flash_ticks / 6;
        overlay.tile(placed.box, is_new ? colour::white : colours_.lit, is_new ? colour::white : colours_.lit);
        overlay.write_in(placed.label, name, colour::ink, font_);
    } else if (std::ranges::count(activity.paused, name) > 0) {
        overlay.tile(placed.box, colours_.lit, colours_.dark);
        overlay.write_in(placed.label, name, colour::white, font_);
    } else if (can_follow(activity.leaf, name)) {
        overlay.tile(placed.box, colour::dusk[5], colour::dusk[3]);
        overlay.write_in(placed.label, name, colour::dusk[12], font_);
    } else {
        overlay.tile(placed.box, colour::dusk[3], colour::night);
        overlay.write_in(placed.label, name, quiet_words, font_);
    }
}

void LiveChart::draw_flashes(const Overlay& overlay, const StateBox& placed, const Activity& activity) const {
    if (const auto& latest = activity.transition) {
        const int strength = flash_strength(latest->age);
        if (placed.state.name == latest->to) overlay.rim(inset(placed.box, -1), colour::white, strength);
        if (placed.state.name == latest->from) overlay.rim(placed.box, colours_.lit, strength);
    }
    if (activity.refusal && activity.refusal->report.state == placed.state.name) {
        const int strength = std::min(flash_strength(activity.refusal->age / 2) * 2, opaque);
        overlay.rim(placed.box, colour::red, strength);
        overlay.rim(inset(placed.box, -1), colour::red, strength);
    }
}

void LiveChart::draw_arrow(const Overlay& overlay, Vec corner, const Transition& transition) const {
    const Box from = layout_.box_of(transition.from).moved(corner);
    const Box to = layout_.box_of(transition.to).moved(corner);
    const int apart = from == to ? 5 : 0;  // a state that re-enters itself gets a loop
    const Vec tail{from.centre().x - apart, from.bottom};
    const Vec head{to.centre().x + apart, to.bottom + 1};
    const int lane = corner.y + layout_.size.y + arrow_lane / 2;
    const Box span{std::min(tail.x, head.x), lane, std::max(tail.x, head.x) + 1, lane + 1};

    const Colour colour = transition.age < flash_ticks / 2 ? colour::white : colours_.lit;
    overlay.fill(span, colour);
    for (const Vec end : {tail, head}) overlay.fill({end.x, end.y, end.x + 1, lane}, colour);
    for (int row = 1; row <= 2; ++row) overlay.fill(box_at(head + Vec{-row, row}, {2 * row + 1, 1}), colour);
    draw_caption(overlay, corner, span, transition);
}

/// On the arrow if it is long enough, or else beside it.
void LiveChart::draw_caption(const Overlay& overlay, Vec corner, Box arrow, const Transition& transition) const {
    constexpr int margin = 5;
    if (transition.event.empty()) return;
    const std::string handler =
        transition.chosen_by == transition.from
            ? ""
            : " " + overlay.kit.words("inspector.chosen_by", {{"state", std::string(transition.chosen_by)}});
    const int width = overlay.small_font.width(std::string(transition.event) + handler);

    Vec at{arrow.centre().x - width / 2, arrow.top - Overlay::small_capital / 2};
    if (width + 2 * margin > size_of(arrow).x) {
        const bool fits_after = arrow.right + margin + width <= corner.x + layout_.size.x;
        at.x = fits_after ? arrow.right + margin : std::max(arrow.left - margin - width, corner.x);
    }
    overlay.fill({at.x - 2, arrow.top, at.x + width + 2, arrow.bottom}, colour::night);
    const int end =
        overlay.write_small(transition.event, at, transition.age < flash_ticks / 2 ? colour::white : colour::cream);
    overlay.write_small(handler, {end + 1, at.y}, colours_.lit);
}

}  // namespace dusk

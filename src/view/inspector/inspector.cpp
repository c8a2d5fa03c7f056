// Where each part goes. The charts lie in the sky between the HUD's corners, and the dock in the ground under her feet.
#include "view/inspector/inspector.hpp"

#include "view/inspector/field.hpp"
#include "view/inspector/routes.hpp"
#include "view/inspector/status_line.hpp"
#include "view/inspector/timeline.hpp"

namespace dusk {
namespace {

constexpr Box charts_room{158, 2, 584, 2};
constexpr int chart_name_width = 40;
constexpr int panel_margin = 5;
constexpr int chart_room = charts_room.right - charts_room.left - chart_name_width - 2 * panel_margin;
constexpr int under_hud = 50;

constexpr Box dock{0, 299, picture_width, picture_height};
constexpr Box stack_area = box_at({dock.left + panel_margin, dock.top + 4}, {44, timeline_height});
constexpr Box dock_page{stack_area.right + 5, stack_area.top, dock.right - panel_margin, stack_area.bottom};
constexpr int keys_line = dock_page.bottom + 4;
constexpr std::size_t routes_shown = 4;

void draw_named_chart(const Slate& slate, const LiveChart& chart, Vec corner, const Activity& activity) {
    const Vec name{corner.x + chart_name_width - 4, corner.y + 2};
    slate.jot(chart.name(), name, chart.livery().lit, Align::right);
    slate.jot(slate.kit.words("inspector.role." + std::string(chart.name())), name + Vec{0, 8}, quiet_words,
              Align::right);
    chart.draw(slate, corner + Vec{chart_name_width, 0}, activity);
}

void draw_stack(const Slate& slate, const screens::Stack& stack) {
    const Vec slot_size{size_of(stack_area).x, size_of(stack_area).y / static_cast<int>(screens::Chart::depth)};
    for (std::size_t level = 0; level < screens::Chart::depth; ++level) {
        const int top = stack_area.bottom - static_cast<int>(level + 1) * slot_size.y;
        const Box slot = box_at({stack_area.left, top}, slot_size - Vec{0, 1});
        const bool is_top = level + 1 == stack.size();
        slate.fill(slot, is_top ? screens_livery.lit : level < stack.size() ? colour::steel[1] : colour::ink);
        if (level < stack.size()) slate.write_in(slot, stack.name_at(level), is_top ? colour::ink : colour::steel[4]);
    }
    slate.jot(screens::Chart::name, {stack_area.centre().x, keys_line}, screens_livery.lit, Align::centre);
}

/// Under a menu her machines stand still and the sky is taken, so the routes have the timeline's place.
void draw_dock(const Slate& slate, const History& history, const Status& status) {
    const screens::Stack& stack = history.now().game.stack;
    slate.panel(dock);
    draw_stack(slate, stack);
    if (stack.top_is<screens::Play>()) {
        draw_timeline(slate, dock_page, history);
    } else {
        draw_routes(slate, {dock_page.left, dock_page.top}, latest_routes(history, routes_shown), {});
    }
    draw_time_keys(slate, {dock_page.left + 40, keys_line}, status);
}

}  // namespace

Inspector::Inspector(Gallery& gallery, const Text& text)
    : kit_(gallery, text),
      small_font_(gallery, "small"),
      movement_(movement::Machine::describe(), movement_livery, kit_.font, chart_room),
      action_(action::Machine::describe(), action_livery, kit_.font, chart_room),
      screens_(screens::Stack::describe(), screens_livery, kit_.font, chart_room) {}

void Inspector::draw(Painter& painter, const Content& content, const History& history, const Status& status,
                     const Viewpoint& viewpoint) const {
    const Slate slate{painter, kit_, small_font_};
    const World& world = history.now().game.world;
    const bool is_playing = history.now().game.stack.top_is<screens::Play>();
    if (status.showing_boxes && is_playing) draw_boxes(slate, world, content.tuning, viewpoint);

    if (!status.inspecting) {
        draw_messages(slate, under_hud, status);
    } else if (is_playing) {
        const std::vector<Box> fighters = fighters_in(world, viewpoint);
        draw_tags(slate, place_tags(slate, world, viewpoint));
        const int below = draw_messages(slate, draw_hero_charts(slate, history, fighters), status);
        draw_routes(slate, {2, below}, latest_routes(history, routes_shown), fighters);
        draw_dock(slate.minding(dock, std::span(fighters).first(1)), history, status);
    } else {
        draw_messages(slate, draw_screens_chart(slate, history), status);
        draw_dock(slate, history, status);
    }
    draw_time_badge(slate, {picture_width - 2, (status.inspecting ? dock.top : picture_height) - 2}, status, history);
}

int Inspector::draw_hero_charts(const Slate& slate, const History& history, std::span<const Box> fighters) const {
    Box area = charts_room;
    area.bottom += movement_.size().y + action_.size().y + panel_margin + 3;
    const Slate pen = slate.minding(area, fighters);
    pen.panel(area);

    const std::vector<PastReport> reports = recall_reports(history);
    const auto& machines = history.now().game.world.hero.machines;
    const Vec corner{area.left + panel_margin, area.top + panel_margin};
    draw_named_chart(pen, movement_, corner, activity_of(movement_.name(), machines.main.leaf_name(), reports));
    draw_named_chart(pen, action_, corner + Vec{0, movement_.size().y + 1},
                     activity_of(action_.name(), machines.sub.leaf_name(), reports));
    return area.bottom + 2;
}

int Inspector::draw_screens_chart(const Slate& slate, const History& history) const {
    const Vec size = screens_.size() + Vec{chart_name_width + 2 * panel_margin, panel_margin + 2};
    const Box area = box_at({picture_width - 2 - size.x, charts_room.top}, size);
    slate.panel(area);
    draw_named_chart(slate, screens_, {area.left + panel_margin, area.top + panel_margin},
                     activity_of(screens_.name(), history.now().game.stack.top_name(), recall_reports(history)));
    return area.bottom + 2;
}

}  // namespace dusk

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
constexpr int screens_room = picture_width - 4 - chart_name_width - 2 * panel_margin;  // a menu hides the HUD
constexpr int under_hud = 50;

constexpr Box dock{0, Inspector::dock_top, picture_width, picture_height};
constexpr Box stack_area = box_at({dock.left + panel_margin, dock.top + 4}, {44, 55});
constexpr Box dock_page{stack_area.right + 5, stack_area.top, dock.right - panel_margin,
                        stack_area.top + timeline_height};
constexpr int keys_line = dock_page.bottom + 4;
constexpr std::size_t routes_shown = 4;

// clang-format off
constexpr std::array inspector_words{
    "buttons", "tick", "hit_stop", "chosen_by", "cut_short", "role.movement", "role.action", "role.screens",
    "route.taken", "route.dropped", "route.refused_by", "route.stack_limit", "route.times", "route.waited",
    "route.waited_one", "time.frozen", "time.slow", "time.rewinding", "time.ago",
    "keys.close.key", "keys.boxes.key", "keys.freeze.key", "keys.back.key",
    "keys.forward.key", "keys.slow.key", "keys.rewind.key", "keys.save.key",
    "keys.close.does", "keys.boxes.does", "keys.freeze.does", "keys.back.does",
    "keys.forward.does", "keys.slow.does", "keys.rewind.does", "keys.save.does"};
// clang-format on

/// Of the panel round charts of this size.
constexpr Vec framed(Vec charts) { return charts + Vec{chart_name_width + 2 * panel_margin, panel_margin + 2}; }

void draw_named_chart(const Overlay& overlay, const LiveChart& chart, Vec corner, const Activity& activity) {
    const Vec name{corner.x + chart_name_width - 4, corner.y + 2};
    overlay.jot(chart.name(), name, chart.colours().lit, Align::right);
    overlay.jot(overlay.kit.words("inspector.role." + std::string(chart.name())), name + Vec{0, 8}, quiet_words,
                Align::right);
    chart.draw(overlay, corner + Vec{chart_name_width, 0}, activity);
}

void draw_stack(const Overlay& overlay, const screens::Stack& stack) {
    const Vec slot_size{size_of(stack_area).x, size_of(stack_area).y / static_cast<int>(screens::Chart::depth)};
    for (std::size_t level = 0; level < screens::Chart::depth; ++level) {
        const int top = stack_area.bottom - static_cast<int>(level + 1) * slot_size.y;
        const Box slot = box_at({stack_area.left, top}, slot_size - Vec{0, 1});
        const bool is_top = level + 1 == stack.size();
        overlay.fill(slot, is_top ? screens_colours.lit : level < stack.size() ? colour::steel[1] : colour::ink);
        if (level < stack.size()) overlay.write_in(slot, stack.name_at(level), is_top ? colour::ink : colour::steel[4]);
    }
    overlay.jot(screens::Chart::name, {stack_area.right + 3, keys_line}, screens_colours.lit);
}

/// Under a menu her machines stand still and the sky is taken, so the routes have the timeline's place.
void draw_dock(const Overlay& overlay, const History& history, const Status& status) {
    const screens::Stack& stack = history.now().game.stack;
    overlay.panel(dock);
    draw_stack(overlay, stack);
    if (!screens::traits_of(stack).covers_world) {
        draw_timeline(overlay, dock_page, history);
    } else {
        draw_routes(overlay, {dock_page.left, dock_page.top}, latest_routes(history, routes_shown));
    }
    draw_time_keys(overlay, {dock_page.left + 40, keys_line}, status);
    draw_clock(overlay, {dock_page.right, keys_line}, history.now().game);
}

}  // namespace

Inspector::Inspector(Atlases& atlases, const Text& text)
    : kit_(atlases, text),
      small_font_(atlases, "small"),
      movement_(movement::Machine::describe(), movement_colours, kit_.font, chart_room),
      action_(action::Machine::describe(), action_colours, kit_.font, chart_room),
      screens_(screens::Stack::describe(), screens_colours, kit_.font, screens_room) {
    for (const std::string key : inspector_words) kit_.words("inspector." + key);
}

void Inspector::draw(Painter& painter, const Content& content, const History& history, const Status& status,
                     const Viewpoint& viewpoint) const {
    const Overlay overlay{painter, kit_, small_font_};
    const Game& game = history.now().game;
    const bool is_playing = !game.screen().covers_world;
    if (status.showing_boxes && is_playing) draw_boxes(overlay, game.world, content.tuning, viewpoint);

    int below = 0;
    if (!status.inspecting) {
        below = draw_messages(overlay, under_hud, status);
    } else {
        below =
            is_playing ? draw_over_play(overlay, history, status, viewpoint) : draw_over_menu(overlay, history, status);
    }
    draw_time_badge(overlay, {picture_width - 2, below}, status, history);
}

int Inspector::draw_over_play(const Overlay& overlay, const History& history, const Status& status,
                              const Viewpoint& viewpoint) const {
    const World& world = history.now().game.world;
    const std::vector<Box> fighters = fighters_in(world, viewpoint);
    for (const StateTag& tag : place_tags(overlay, world, viewpoint)) {
        overlay.sparing(fighters, tag.area, [&](const Overlay& part) { draw_tag(part, tag); });
    }

    const Vec size =
        framed({std::max(movement_.size().x, action_.size().x), movement_.size().y + 1 + action_.size().y});
    const Box charts = box_at({charts_room.centre().x - size.x / 2, charts_room.top}, size);
    overlay.sparing(fighters, charts, [&](const Overlay& part) { draw_hero_charts(part, charts, history); });
    overlay.sparing(fighters, dock, [&](const Overlay& part) { draw_dock(part, history, status); });

    const int below = draw_messages(overlay, charts.bottom + 2, status);
    const std::vector<Route> routes = latest_routes(history, routes_shown);
    const Box lines{2, below, picture_width, below + static_cast<int>(routes.size()) * route_height};
    overlay.sparing(fighters, lines, [&](const Overlay& part) { draw_routes(part, {lines.left, lines.top}, routes); });
    return below;
}

int Inspector::draw_over_menu(const Overlay& overlay, const History& history, const Status& status) const {
    const screens::Stack& stack = history.now().game.stack;
    Activity activity = activity_of(screens_.name(), stack.top_name(), recall_reports(history));
    for (std::size_t level = 0; level + 1 < stack.size(); ++level) activity.paused.push_back(stack.name_at(level));

    const Vec size = framed(screens_.size());
    const Box area = box_at({picture_width - 2 - size.x, charts_room.top}, size);
    overlay.panel(area);
    draw_named_chart(overlay, screens_, {area.left + panel_margin, area.top + panel_margin}, activity);
    draw_dock(overlay, history, status);
    return draw_messages(overlay, area.bottom + 2, status);
}

void Inspector::draw_hero_charts(const Overlay& overlay, Box area, const History& history) const {
    const std::vector<PastReport> reports = recall_reports(history);
    const auto& machines = history.now().game.world.hero.machines;
    const Vec corner{area.left + panel_margin, area.top + panel_margin};
    overlay.panel(area);
    draw_named_chart(overlay, movement_, corner, activity_of(movement_.name(), machines.main.leaf_name(), reports));
    draw_named_chart(overlay, action_, corner + Vec{0, movement_.size().y + 1},
                     activity_of(action_.name(), machines.sub.leaf_name(), reports));
}

}  // namespace dusk

// Where each part goes. The charts lie in the sky between the HUD's corners, and the dock in the ground under her feet.
#include "view/inspector/inspector.hpp"

#include <limits>

#include "view/inspector/actor.hpp"
#include "view/inspector/hit_boxes.hpp"
#include "view/inspector/outlines.hpp"
#include "view/inspector/picking.hpp"
#include "view/inspector/placing.hpp"
#include "view/inspector/routes.hpp"
#include "view/inspector/status_line.hpp"

namespace dusk {
namespace {

constexpr Box charts_room{158, 2, 584, 2};
constexpr int under_hud = 50;
constexpr Box wide_room{2, under_hud, picture_width - 2, under_hud};
constexpr int hero_chart_room = 376;
constexpr int screens_room = 598;  // a menu hides the HUD
constexpr int widest_spared = 64;
constexpr int tallest_narrow_chart = 95;

// clang-format off
constexpr std::array inspector_words{
    "buttons", "tick", "hit_stop", "chosen_by", "cut_short", "role.movement", "role.action", "role.screens",
    "route.taken", "route.dropped", "route.refused_by", "route.stack_limit", "route.times", "route.waited",
    "route.waited_one", "time.frozen", "time.slow", "time.rewinding", "time.ago",
    "keys.close.key", "keys.boxes.key", "keys.freeze.key", "keys.back.key",
    "keys.forward.key", "keys.slow.key", "keys.rewind.key", "keys.save.key",
    "keys.close.does", "keys.boxes.does", "keys.freeze.does", "keys.back.does",
    "keys.forward.does", "keys.slow.does", "keys.rewind.does", "keys.save.does",
    "keys.pick.key", "keys.pick.does", "picked.ago", "picked.ago_one", "picked.hint"};
// clang-format on

std::string role_of(const LiveChart& chart, const InterfaceKit& kit) {
    return kit.words("inspector.role." + std::string(chart.name()));
}

/// Centred, from `top` downwards. Returns the y below it.
int draw_chart_panel(const Overlay& overlay, std::span<const Box> spared, const ChartPanel& panel, Box room, int top) {
    if (panel.rows.empty()) return top;
    const Vec size = panel.size(overlay.small_font);
    const Box area = box_at({room.centre().x - size.x / 2, top}, size);
    overlay.sparing(spared, area, [&](const Overlay& part) { panel.draw(part, area); });
    return area.bottom + 2;
}

/// A chart that would hang too low between the HUD's corners goes under the HUD, where it has the picture's width.
int draw_actor_charts(const Overlay& overlay, std::span<const Box> spared, const Actor& actor,
                      std::span<const PastReport> reports) {
    ChartPanel narrow;
    ChartPanel wide;
    const std::vector<fsm::ChartInfo> charts = actor.describe();
    for (std::size_t region = 0; region < charts.size(); ++region) {
        const fsm::ChartInfo& chart = charts[region];
        const auto laid_out_in = [&](Box room) {
            return LiveChart(chart, region_colours(region), overlay.kit.font,
                             ChartPanel::room_for_chart(size_of(room).x, chart.name, overlay.small_font));
        };
        const bool fits = laid_out_in(charts_room).size().y <= tallest_narrow_chart;
        (fits ? narrow : wide)
            .rows.push_back({laid_out_in(fits ? charts_room : wide_room), actor.id_label(),
                             activity_of(chart.name, actor.leaf_name(region), reports)});
    }
    const int below = draw_chart_panel(overlay, spared, narrow, charts_room, charts_room.top);
    return draw_chart_panel(overlay, spared, wide, wide_room, std::max(below, wide_room.top));
}

}  // namespace

LiveChart chart_over_menus(const fsm::ChartInfo& chart, const Font& font, const Font& small_font) {
    const int one_row = lay_out(chart, font, std::numeric_limits<int>::max()).size.y;
    const bool fits = lay_out(chart, font, screens_room).size.y == one_row;
    return {chart, screens_colours, fits ? font : small_font, screens_room};
}

Inspector::Inspector(Atlases& atlases, const Text& text)
    : kit_(atlases, text),
      small_font_(atlases, "small"),
      movement_(movement::Machine::describe(), movement_colours, kit_.font, hero_chart_room),
      action_(action::Machine::describe(), action_colours, kit_.font, hero_chart_room),
      screens_(chart_over_menus(screens::Stack::describe(), kit_.font, small_font_)) {
    for (const std::string key : inspector_words) kit_.words("inspector." + key);
}

void Inspector::draw(Painter& painter, const Content& content, const RewindHistory& history, const Status& status,
                     const Viewpoint& viewpoint) const {
    const Overlay overlay{painter, kit_, small_font_};
    const Game& game = history.now().game;
    const bool is_playing = shows_the_fight(game);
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

Pick Inspector::pick_at(const World& world, const Viewpoint& viewpoint, Pick current, Vec point) const {
    return dusk::pick_at(world, viewpoint, place_tags(kit_.font, small_font_, world, viewpoint, current), point);
}

int Inspector::draw_over_play(const Overlay& overlay, const RewindHistory& history, const Status& status,
                              const Viewpoint& viewpoint) const {
    const World& world = history.now().game.world;
    const std::optional<Actor> actor = find_actor(world, status.pick);
    std::vector<Box> spared = fighters_in(world, viewpoint);
    draw_outlines(overlay, world, viewpoint);
    for (const StateTag& tag : place_tags(kit_.font, small_font_, world, viewpoint, status.pick)) {
        overlay.sparing(spared, tag.area, [&](const Overlay& part) { draw_tag(part, tag); });
    }

    // The panels spare the picked actor too, unless it is so wide that they could no longer be read.
    const bool has_body = actor && actor->body != nullptr;
    const Box body = has_body ? in_picture(*actor->body, viewpoint) : Box{};
    if (has_body && size_of(body).x <= widest_spared) spared.push_back(body);
    overlay.sparing(spared, dock_area, [&](const Overlay& part) { draw_dock(part, history, status); });
    if (has_body) draw_pick_marker(overlay, body);
    if (actor) {
        const int below = draw_actor_charts(overlay, spared, *actor, recall_reports(history, status.pick));
        return draw_messages(overlay, below, status);
    }

    const int under_charts = draw_chart_panel(overlay, spared, hero_charts(history), charts_room, charts_room.top);
    const int below = draw_messages(overlay, under_charts, status);
    const std::vector<Route> routes = latest_routes(history, routes_shown);
    const Box lines{2, below, picture_width, below + static_cast<int>(routes.size()) * route_height(overlay)};
    overlay.sparing(spared, lines, [&](const Overlay& part) { draw_routes(part, {lines.left, lines.top}, routes); });
    return below;
}

int Inspector::draw_over_menu(const Overlay& overlay, const RewindHistory& history, const Status& status) const {
    const screens::Stack& stack = history.now().game.stack;
    Activity activity = activity_of(screens_.name(), stack.top_name(), recall_reports(history));
    for (std::size_t level = 0; level + 1 < stack.size(); ++level) activity.paused.push_back(stack.name_at(level));

    const ChartPanel panel{{{screens_, role_of(screens_, kit_), activity}}};
    const Vec size = panel.size(small_font_);
    const Box area = box_at({picture_width - 2 - size.x, charts_room.top}, size);
    panel.draw(overlay, area);
    draw_dock(overlay, history, status);
    return draw_messages(overlay, area.bottom + 2, status);
}

ChartPanel Inspector::hero_charts(const RewindHistory& history) const {
    const std::vector<PastReport> reports = recall_reports(history);
    const auto& machines = history.now().game.world.hero.machines;
    return {{{movement_, role_of(movement_, kit_), activity_of(movement_.name(), machines.main.leaf_name(), reports)},
             {action_, role_of(action_, kit_), activity_of(action_.name(), machines.sub.leaf_name(), reports)}}};
}

}  // namespace dusk

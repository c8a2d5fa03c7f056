#include "view/inspector/dock.hpp"

#include "view/inspector/actor.hpp"
#include "view/inspector/actor_timeline.hpp"
#include "view/inspector/routes.hpp"
#include "view/inspector/status_line.hpp"
#include "view/inspector/timeline.hpp"

namespace dusk {
namespace {

constexpr int dock_margin = 5;
constexpr int time_keys_indent = 40;
constexpr Box stack_area = box_at({dock_area.left + dock_margin, dock_area.top + 4}, {44, 55});

/// Chinese is taller than the small font, so the line of keys takes a little of the margin above the page.
Box page_of_dock(const InterfaceKit& kit) {
    const int top = stack_area.top - (kit.font.has_tall_lines() ? 2 : 0);
    return {stack_area.right + 5, top, dock_area.right - dock_margin, top + timeline_height};
}

void draw_stack(const Overlay& overlay, const screens::Stack& stack) {
    const Vec slot_size{size_of(stack_area).x, size_of(stack_area).y / static_cast<int>(screens::Chart::depth)};
    for (std::size_t level = 0; level < screens::Chart::depth; ++level) {
        const int top = stack_area.bottom - static_cast<int>(level + 1) * slot_size.y;
        const Box slot = box_at({stack_area.left, top}, slot_size - Vec{0, 1});
        const bool is_top = level + 1 == stack.size();
        overlay.fill(slot, is_top ? screens_colours.lit : level < stack.size() ? colour::steel[1] : colour::ink);
        if (level >= stack.size()) continue;
        const std::string_view name = stack.name_at(level);
        const Font& font = overlay.kit.font.width(name) < slot_size.x ? overlay.kit.font : overlay.small_font;
        overlay.write_in(slot, name, is_top ? colour::ink : colour::steel[4], font);
    }
}

}  // namespace

/// Under a menu her machines stand still and the top of the picture is covered, so the routes have the timeline's
/// place.
void draw_dock(const Overlay& overlay, const RewindHistory& history, const Status& status) {
    const screens::Stack& stack = history.now().game.stack;
    const Box dock_page = page_of_dock(overlay.kit);
    const int keys_line = dock_page.bottom + (overlay.kit.font.has_tall_lines() ? 5 : 4);
    overlay.panel(dock_area);
    draw_stack(overlay, stack);
    overlay.write_small(screens::Chart::name, {stack_area.right + 3, keys_line}, screens_colours.lit);
    if (!shows_the_fight(history.now().game)) {
        const auto room = static_cast<std::size_t>(timeline_height / route_height(overlay));
        draw_routes(overlay, {dock_page.left, dock_page.top}, latest_routes(history, room));
    } else if (find_actor(history.now().game.world, status.pick)) {
        draw_actor_timeline(overlay, dock_page, history, status.pick);
    } else {
        draw_timeline(overlay, dock_page, history);
    }
    draw_time_keys(overlay, {dock_page.left + time_keys_indent, keys_line}, status);
    draw_clock(overlay, {dock_page.right, keys_line}, history.now().game);
}

std::optional<InspectorControl> control_in_dock(const InterfaceKit& kit, const Font& small_font, Vec point) {
    const Box dock_page = page_of_dock(kit);
    if (point.y < dock_page.bottom || point.y >= dock_area.bottom) return std::nullopt;
    return time_key_at(kit, small_font, dock_page.left + time_keys_indent, point.x);
}

}  // namespace dusk

#include "view/inspector/actor_timeline.hpp"

#include "view/inspector/activity.hpp"
#include "view/inspector/actor.hpp"

namespace dusk {
namespace {

constexpr int heading_height = 11;
constexpr int event_height = 7;
constexpr int region_name_width = 54;

/// Such as "swordsman #12  WindUp > Strike  TimeUp  9 ticks ago".
void draw_actor_heading(const Overlay& overlay, Box area, const Actor& actor, const std::optional<Transition>& latest,
                        MachineColours colours) {
    const int line = area.top + (overlay.kit.font.has_tall_lines() ? 3 : 1);
    const int small_line = line + Overlay::capital - Overlay::small_capital;
    int x = overlay.write(actor.name, {area.left, line}, picked_colour) + 4;
    x = overlay.write(actor.id_label(), {x, line}, colour::cream) + 12;
    overlay.write_small(overlay.kit.words("inspector.picked.hint"), {area.right, small_line}, quiet_words,
                        Align::right);
    if (!latest) return;

    x = overlay.write(latest->from, {x, line}, colours.lit) + 4;
    x = overlay.write(">", {x, line}, colour::rose) + 4;
    x = overlay.write(latest->to, {x, line}, colours.lit) + 7;
    x = overlay.write_small(latest->event, {x, small_line}, colour::cream) + 7;
    const std::string ticks = std::to_string(latest->age);
    const char* key = latest->age == 1 ? "inspector.picked.ago_one" : "inspector.picked.ago";
    overlay.write_small(overlay.kit.words(key, {{"ticks", ticks}}), {x, small_line}, colour::rose);
}

/// A flag for the event of each transition. They are placed newest first, each in the lowest row that has room.
void draw_event_flags(const Overlay& overlay, Lane lane, std::span<const PastReport> reports) {
    std::vector<int> free_until(static_cast<std::size_t>(size_of(lane.area).y / event_height), picture_width);
    for (auto past = reports.rbegin(); past != reports.rend() && past->age < lane.ticks(); ++past) {
        if (past->report.kind != fsm::Report::Kind::transition) continue;
        const int x = lane.over(past->age, past->age).left;
        const int end = x + overlay.small_font.width(past->report.event) + 4;
        const auto row = std::ranges::find_if(free_until, [&](int limit) { return end <= limit; });
        const int height = row != free_until.end() ? static_cast<int>(row - free_until.begin() + 1) * event_height : 2;
        overlay.fill({x, lane.area.bottom - height, x + 1, lane.area.bottom}, colour::rose);
        if (row == free_until.end()) continue;
        overlay.write_small(past->report.event, {x + 3, lane.area.bottom - height}, colour::cream);
        *row = x;
    }
}

}  // namespace

std::vector<Span> actor_spans(const RewindHistory& history, Pick pick, std::size_t region, int ticks) {
    std::vector<Span> spans;
    const std::optional<Actor> now = find_actor(history.now().game.world, pick);
    if (!now) return spans;
    const std::string_view machine = now->describe().at(region).name;
    for (int age = oldest_within(history, ticks); age >= 0; --age) {
        const PastTick& tick = tick_at(history, age);
        const std::optional<Actor> actor = find_actor(tick.game.world, pick);
        if (!actor) continue;
        const bool has_entered = std::ranges::any_of(tick.journal.entries(), [&](const Journal::Entry& entry) {
            return actor->wrote(entry) && entry.report.kind == fsm::Report::Kind::entered &&
                   entry.report.machine == machine;
        });
        extend_spans(spans, actor->leaf_name(region), age, has_entered);
    }
    return spans;
}

void draw_actor_timeline(const Overlay& overlay, Box area, const RewindHistory& history, Pick pick) {
    const Actor actor = find_actor(history.now().game.world, pick).value();
    const std::vector<fsm::ChartInfo> charts = actor.describe();
    const std::vector<PastReport> reports = recall_reports(history, pick);
    const Lane all{
        {area.left + region_name_width, area.top + heading_height, area.right - lane_reading_width, area.bottom}};
    draw_lane_ground(overlay, all, history);

    const int lanes_top = area.bottom + 1 - static_cast<int>(charts.size()) * (state_lane_height + 1);
    draw_event_flags(overlay, all.row(all.area.top, std::max(lanes_top - all.area.top, 0)), reports);

    std::optional<Transition> latest;
    std::size_t latest_region = 0;
    for (std::size_t region = 0; region < charts.size(); ++region) {
        const fsm::ChartInfo& chart = charts[region];
        const Lane lane = all.row(lanes_top + static_cast<int>(region) * (state_lane_height + 1), state_lane_height);
        draw_state_lane(overlay, lane, actor_spans(history, pick, region, all.ticks()),
                        {.machine = chart.name,
                         .initial = std::ranges::find(chart.states, true, &fsm::StateInfo::is_leaf)->name,
                         .age = region == 0 ? actor.age() : 0,
                         .colours = region_colours(region)});
        mark_standstills(overlay, lane, history);

        const auto transition = activity_of(chart.name, actor.leaf_name(region), reports).transition;
        if (transition && (!latest || transition->age < latest->age)) {
            latest = transition;
            latest_region = region;
        }
    }
    draw_actor_heading(overlay, area, actor, latest, region_colours(latest_region));
}

}  // namespace dusk

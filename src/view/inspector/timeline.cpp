#include "view/inspector/timeline.hpp"

#include "view/inspector/activity.hpp"

namespace dusk {
namespace {

constexpr int lane_name_width = 40;
constexpr int button_height = 7;

/// Buttons that are often down together have rows of their own. Up is left out, because its keys are also jump's.
constexpr Buttons steering_row{Button::left, Button::right};
constexpr Buttons stance_row{Button::run, Button::down};
constexpr Buttons shown_buttons = buttons_where([](const ButtonRow& row) { return row.button != Button::up; });
constexpr std::array button_rows{steering_row, stance_row, shown_buttons - steering_row - stance_row};

using ReportKind = fsm::Report::Kind;

bool has_report(const PastTick& tick, std::string_view machine, ReportKind kind) {
    return std::ranges::any_of(tick.journal.entries(), [&](const Journal::Entry& entry) {
        return entry.report.kind == kind && entry.report.machine == machine;
    });
}

bool was_refused(const PastTick& tick, Button button) {
    return std::ranges::any_of(tick.journal.entries(), [&](const Journal::Entry& entry) {
        return entry.report.kind == ReportKind::refused && entry.input == button;
    });
}

/// A key presses one button for Play and another for menus, and only one of them means anything.
Buttons meaningful_buttons(const RewindHistory& history, int age) {
    const Input input = tick_at(history, age).input;
    const PastGame& before = tick_at(history, std::min(age + 1, static_cast<int>(history.ticks_behind()))).game;
    const bool is_in_menu = screens::traits_of(before.stack).takes_menu_keys;
    const Buttons idle = is_in_menu ? Hero::buttons : Buttons{Button::confirm, Button::cancel};
    return input.down() - idle;
}

template <class LeafOf>
std::vector<Span> state_spans(const RewindHistory& history, std::string_view machine, int ticks, LeafOf leaf_of) {
    std::vector<Span> spans;
    for (int age = oldest_within(history, ticks); age >= 0; --age) {
        const PastTick& tick = tick_at(history, age);
        extend_spans(spans, leaf_of(tick.game.world.hero), age, has_report(tick, machine, ReportKind::entered));
    }
    return spans;
}

void draw_button_row(const Overlay& overlay, Lane lane, const std::vector<Span>& spans) {
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const Span& span = spans[index];
        const Box bar = lane.over(span.first, span.last);
        overlay.fill({bar.left, bar.top, bar.right, bar.bottom - 1},
                     span.refused ? colour::cinnabar[0] : colour::slate);
        overlay.fill(box_at({bar.left, bar.top}, {1, button_height - 1}), span.refused ? colour::red : colour::cream);
        // A tap is narrower than its name, which may run on as far as the next press.
        const int limit = index + 1 < spans.size() ? lane.over(spans[index + 1].first, 0).left : picture_width;
        overlay.write_small(shortened(span.name, overlay.small_font, limit - bar.left - 4), {bar.left + 3, bar.top},
                            span.refused ? colour::red : colour::cream);
    }
}

/// A thread from each refused press down to the lane of the machine that refused it.
void mark_refusals(const Overlay& overlay, Lane lane, int from_y, const RewindHistory& history,
                   std::string_view machine) {
    for (int age = oldest_within(history, lane.ticks()); age >= 0; --age) {
        if (!has_report(tick_at(history, age), machine, ReportKind::refused)) continue;
        const Vec tip{lane.over(age, age).left, lane.area.top + 1};
        overlay.fill({tip.x, from_y, tip.x + 1, tip.y}, colour::red);
        for (int row = 0; row < 3; ++row) {
            overlay.fill(box_at(tip - Vec{row + 1, row}, {2 * row + 3, 1}), colour::ink);
            overlay.fill(box_at(tip - Vec{row, row}, {2 * row + 1, 1}), colour::red);
        }
    }
}

template <class Chart>
LaneOwner lane_owner(const fsm::Machine<Chart>& machine, MachineColours colours) {
    return {Chart::name, fsm::Machine<Chart>{}.leaf_name(), machine.age(), colours};
}

}  // namespace

std::vector<Span> movement_spans(const RewindHistory& history, int ticks) {
    return state_spans(history, movement::Chart::name, ticks,
                       [](const HeroData& hero) { return hero.machines.main.leaf_name(); });
}

std::vector<Span> action_spans(const RewindHistory& history, int ticks) {
    return state_spans(history, action::Chart::name, ticks,
                       [](const HeroData& hero) { return hero.machines.sub.leaf_name(); });
}

std::vector<Span> button_spans(const RewindHistory& history, Buttons buttons, int ticks) {
    std::vector<Span> spans;
    const int oldest = oldest_within(history, ticks);
    for (int age = oldest; age >= 0; --age) {
        const Buttons down = meaningful_buttons(history, age) & buttons;
        const Buttons begun = age == oldest ? down : down & presses_at(history, static_cast<std::size_t>(age));
        for (const Button button : all_buttons) {
            if (!buttons.has(button)) continue;
            if (begun.has(button)) spans.push_back({name_of(button), age, age});
            const auto latest = std::ranges::find(spans.rbegin(), spans.rend(), name_of(button), &Span::name);
            if (latest == spans.rend()) continue;
            if (down.has(button) && latest->last == age + 1) latest->last = age;
            // Hit-stop can put a refusal off until after the release.
            if (was_refused(tick_at(history, age), button)) latest->refused = true;
        }
    }
    return spans;
}

void draw_timeline(const Overlay& overlay, Box area, const RewindHistory& history) {
    const Game& game = history.now().game;
    const Lane all{{area.left + lane_name_width, area.top, area.right - lane_reading_width, area.bottom}};
    draw_lane_ground(overlay, all, history);

    int y = area.top + 1;
    overlay.write_small(overlay.kit.words("inspector.buttons"), {all.area.left - 4, y + button_height}, colour::cream,
                        Align::right);

    for (const Buttons row : button_rows) {
        draw_button_row(overlay, all.row(y, button_height), button_spans(history, row, all.ticks()));
        y += button_height;
    }
    const Lane upper = all.row(y + 1, state_lane_height);
    const Lane lower = all.row(y + state_lane_height + 2, state_lane_height);
    const auto& machines = game.world.hero.machines;
    draw_state_lane(overlay, upper, movement_spans(history, all.ticks()), lane_owner(machines.main, movement_colours));
    draw_state_lane(overlay, lower, action_spans(history, all.ticks()), lane_owner(machines.sub, action_colours));
    mark_standstills(overlay, all.row(upper.area.top, 2 * state_lane_height + 1), history);
    mark_refusals(overlay, upper, y - 1, history, movement::Chart::name);
    mark_refusals(overlay, lower, y - 1, history, action::Chart::name);
}

}  // namespace dusk

#include "view/inspector/timeline.hpp"

#include "view/inspector/activity.hpp"

namespace dusk {
namespace {

constexpr int tick_width = 2;
constexpr int lane_name_width = 40;
constexpr int reading_width = 62;
constexpr int button_height = 7;
constexpr int state_height = 10;

/// Buttons that are often down together have rows of their own. Up is left out, because its keys are also jump's.
constexpr Buttons steering_row{Button::left, Button::right};
constexpr Buttons stance_row{Button::run, Button::down};
constexpr Buttons shown_buttons = buttons_where([](const ButtonRow& row) { return row.button != Button::up; });
constexpr std::array button_rows{steering_row, stance_row, shown_buttons - steering_row - stance_row};

using ReportKind = fsm::Report::Kind;

int oldest_within(const History& history, int ticks) {
    return std::min(ticks - 1, static_cast<int>(history.ticks_behind()));
}
const PastTick& tick_at(const History& history, int age) { return history.ago(static_cast<std::size_t>(age)); }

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
Buttons meaningful_buttons(const History& history, int age) {
    const Input input = tick_at(history, age).input;
    const Game& before = tick_at(history, std::min(age + 1, static_cast<int>(history.ticks_behind()))).game;
    const Buttons idle = before.screen().takes_menu_keys ? Hero::buttons : Buttons{Button::confirm, Button::cancel};
    return input.down() - idle;
}

template <class LeafOf>
std::vector<Span> state_spans(const History& history, std::string_view machine, int ticks, LeafOf leaf_of) {
    std::vector<Span> spans;
    for (int age = oldest_within(history, ticks); age >= 0; --age) {
        const PastTick& tick = tick_at(history, age);
        const std::string_view leaf = leaf_of(tick.game.world.hero);
        if (spans.empty() || spans.back().name != leaf || has_report(tick, machine, ReportKind::entered)) {
            spans.push_back({leaf, age});
        }
        spans.back().last = age;
    }
    return spans;
}

/// Where ticks lie in a lane: now is at its right end.
struct Lane {
    Box area;

    int ticks() const { return size_of(area).x / tick_width; }
    Box over(int first, int last) const {
        return {area.right - (first + 1) * tick_width, area.top, area.right - last * tick_width, area.bottom};
    }
};

/// As much of the start of `name` as fits.
std::string_view shortened(std::string_view name, const Font& font, int room) {
    while (!name.empty() && font.width(name) > room) name.remove_suffix(1);
    return name;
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
        overlay.jot(shortened(span.name, overlay.small_font, limit - bar.left - 4), {bar.left + 3, bar.top},
                    span.refused ? colour::red : colour::cream);
    }
}

void draw_state_lane(const Overlay& overlay, Lane lane, const std::vector<Span>& spans, std::string_view at_rest,
                     MachineColours colours) {
    for (const Span& span : spans) {
        Box bar = lane.over(span.first, span.last);
        ++bar.left;
        const bool rests = span.name == at_rest;
        overlay.fill(bar, rests ? colours.dark : colours.lit);
        const std::string_view label = shortened(span.name, overlay.small_font, size_of(bar).x - 1);
        const int indent = std::min((size_of(bar).x - overlay.small_font.width(label) + 1) / 2, 3);
        overlay.jot(label, {bar.left + indent, bar.top + 3}, rests ? colours.lit : colour::ink);
    }
}

/// A thread from each refused press down to the lane of the machine that refused it.
void mark_refusals(const Overlay& overlay, Lane lane, int from_y, const History& history, std::string_view machine) {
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

void mark_seconds(const Overlay& overlay, Lane all, int now) {
    for (int age = now % ticks_per_second; age < all.ticks(); age += ticks_per_second) {
        const Box tick = all.over(age, age);
        overlay.fill({tick.left, tick.top, tick.left + 1, tick.bottom}, colour::dusk[3]);
    }
}

/// Under a menu and in hit-stop the hero's machines hear nothing, so those ticks are shaded.
void mark_standstills(const Overlay& overlay, Lane lane, const History& history) {
    for (int age = oldest_within(history, lane.ticks() + 1) - 1; age >= 0; --age) {
        const int clock = tick_at(history, age).game.world.level_ticks;
        if (clock == tick_at(history, age + 1).game.world.level_ticks)
            overlay.fill(lane.over(age, age), colour::ink, 70);
    }
}

/// Its name on the left, and on the right its state, with that state's own count of ticks.
template <class Chart>
void draw_machine_lane(const Overlay& overlay, Lane lane, const fsm::Machine<Chart>& machine,
                       const std::vector<Span>& spans, MachineColours colours) {
    const Box& area = lane.area;
    overlay.jot(Chart::name, {area.left - 4, area.top + 3}, colours.lit, Align::right);
    const std::string_view initial = fsm::Machine<Chart>{}.leaf_name();
    draw_state_lane(overlay, lane, spans, initial, colours);
    const int end = overlay.write(machine.leaf_name(), {area.right + 5, area.top + 1}, colours.lit);
    if (machine.age() > 0) overlay.jot(std::to_string(machine.age()), {end + 3, area.top + 3}, colour::cream);
}

}  // namespace

std::vector<Span> movement_spans(const History& history, int ticks) {
    return state_spans(history, movement::Chart::name, ticks,
                       [](const HeroData& hero) { return hero.machines.main.leaf_name(); });
}

std::vector<Span> action_spans(const History& history, int ticks) {
    return state_spans(history, action::Chart::name, ticks,
                       [](const HeroData& hero) { return hero.machines.sub.leaf_name(); });
}

std::vector<Span> button_spans(const History& history, Buttons buttons, int ticks) {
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

void draw_timeline(const Overlay& overlay, Box area, const History& history) {
    const Game& game = history.now().game;
    const Lane all{{area.left + lane_name_width, area.top, area.right - reading_width, area.bottom}};
    const auto lane_at = [&](int top, int height) { return Lane{{all.area.left, top, all.area.right, top + height}}; };
    overlay.fill(all.area, colour::ink);
    mark_seconds(overlay, all, game.ticks);
    overlay.fill({all.area.right, area.top, all.area.right + 1, area.bottom}, colour::dusk[7]);

    int y = area.top + 1;
    overlay.jot(overlay.kit.words("inspector.buttons"), {all.area.left - 4, y + button_height}, colour::cream,
                Align::right);

    for (const Buttons row : button_rows) {
        draw_button_row(overlay, lane_at(y, button_height), button_spans(history, row, all.ticks()));
        y += button_height;
    }
    const Lane upper = lane_at(y + 1, state_height);
    const Lane lower = lane_at(y + state_height + 2, state_height);
    const auto& machines = game.world.hero.machines;
    draw_machine_lane(overlay, upper, machines.main, movement_spans(history, all.ticks()), movement_colours);
    draw_machine_lane(overlay, lower, machines.sub, action_spans(history, all.ticks()), action_colours);
    mark_standstills(overlay, lane_at(upper.area.top, 2 * state_height + 1), history);
    mark_refusals(overlay, upper, y - 1, history, movement::Chart::name);
    mark_refusals(overlay, lower, y - 1, history, action::Chart::name);
}

}  // namespace dusk

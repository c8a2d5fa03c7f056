#include "view/lessons/readout_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "view/lessons/flags_panel.hpp"
#include "view/lessons/lesson_layout.hpp"

namespace dusk {
namespace {

constexpr int readout_margin = 7;
constexpr int name_height = 10;

}  // namespace

void ReadoutView::reset(const lessons::Trial& trial) {
    readout_ = trial.version->readout();
    activities_.clear();
    for (const auto& machine : readout_.machines)
        activities_.push_back({.leaf = machine.leaf, .paused = machine.paused});
    route_.reset();
}

void ReadoutView::advance(const lessons::Trial& trial) {
    readout_ = trial.version->readout();
    for (std::size_t index = 0; index < activities_.size(); ++index) follow(index, trial.reports);
    follow_route(trial);
}

// A transition is told by the change of leaf, because an enum reports none. Its arrow is too short for a caption.
void ReadoutView::follow(std::size_t index, const lessons::Reports& reports) {
    const lessons::Readout::Machine& machine = readout_.machines.at(index);
    Activity& activity = activities_.at(index);
    if (activity.transition) activity.transition->age = older(activity.transition->age);
    if (activity.refusal) activity.refusal->age = older(activity.refusal->age);
    if (activity.leaf != machine.leaf) activity.transition = {.from = activity.leaf, .to = machine.leaf};
    for (const fsm::Report report : reports.memos) {
        if (report.machine == machine.chart.name && report.kind == fsm::Report::Kind::refused)
            activity.refusal = {report};
    }
    activity.leaf = machine.leaf;
    activity.paused = machine.paused;
}

void ReadoutView::follow_route(const lessons::Trial& trial) {
    if (route_) route_->age = older(route_->age);
    Route route;
    for (const fsm::Report report : trial.reports.memos) {
        if (!fsm::is_route_step(report.kind)) continue;
        if (report.event != route.input) route = {.input = report.event};
        if (report.kind == fsm::Report::Kind::asked) {
            route.asked.push_back(report);
        } else {
            route.answer = report;
        }
    }
    if (!route.asked.empty()) route_ = std::move(route);
}

void ReadoutView::draw(const Overlay& overlay, Vec corner, Buttons buttons) const {
    if (readout_.flags.empty()) return draw_charts(overlay, corner);
    std::vector<lessons::Readout::Flag> flags = readout_.flags;
    std::erase_if(flags, [buttons](const auto& flag) { return !buttons.has(flag.button); });
    draw_flags_panel(overlay, corner, flags);
}

void ReadoutView::draw_charts(const Overlay& overlay, Vec corner) const {
    constexpr int room = LessonLayout::narrow - 2 * readout_margin;
    std::vector<LiveChart> charts;
    int height = readout_margin + 2;
    for (const auto& machine : readout_.machines) {
        charts.emplace_back(machine.chart, region_colours(charts.size()), overlay.kit.font, room);
        height += name_height + charts.back().size().y;
    }
    const std::vector<Phrase> notes = notes_under_charts(overlay.kit);
    const int line_height = overlay.kit.font.line_height() + 1;
    overlay.panel(box_at(corner, {LessonLayout::narrow, height + static_cast<int>(notes.size()) * line_height + 3}));

    Vec at = corner + Vec{readout_margin, readout_margin};
    for (std::size_t index = 0; index < charts.size(); ++index) {
        overlay.write_small(charts[index].name(), at, charts[index].colours().lit);
        charts[index].draw(overlay, at + Vec{0, name_height - 1}, activities_.at(index));
        at.y += name_height + charts[index].size().y;
    }
    for (const Phrase& note : notes) {
        overlay.write(note.words, at + Vec{0, 2}, note.colour);
        at.y += line_height;
    }
}

std::vector<Phrase> ReadoutView::notes_under_charts(const InterfaceKit& kit) const {
    std::vector<Phrase> notes;
    const auto joined = [](const auto& names) { return fmt::format("{}", fmt::join(names, " > ")); };
    if (const Activity& first = activities_.front(); !first.paused.empty()) {
        std::vector<std::string_view> stack = first.paused;
        stack.push_back(first.leaf);
        notes.push_back({kit.words("lesson.stack", {{"states", joined(stack)}}), colour::gold});
    }
    if (!route_) return notes;

    std::vector<std::string_view> asked;
    for (const fsm::Report& report : route_->asked) asked.push_back(report.state);
    const bool is_fresh = route_->age < ticks_per_second / 2;
    notes.push_back({kit.words("lesson.asked", {{"event", std::string(route_->input)}, {"states", joined(asked)}}),
                     is_fresh ? colour::white : colour::cream});
    if (!route_->answer) {
        notes.push_back({kit.words("lesson.dropped"), colour::red});
    } else {
        notes.push_back({kit.words(route_->is_refused() ? "lesson.refused" : "lesson.taken",
                                   {{"state", std::string(route_->answer->state)}}),
                         route_->is_refused() ? colour::red : colour::lime});
    }
    return notes;
}

}  // namespace dusk

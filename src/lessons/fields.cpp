#include "lessons/fields.hpp"

#include <cstdlib>
#include <span>

#include "lessons/trial.hpp"

namespace dusk::lessons {
namespace {

Domain a_number() { return {}; }
Domain true_or_false() { return {Domain::Kind::name, {"true", "false"}}; }

template <const auto& names>
Domain one_or_null() {
    Domain domain{Domain::Kind::name, {names.begin(), names.end()}};
    domain.names.emplace_back("null");
    return domain;
}

Domain some_buttons() { return {Domain::Kind::path, {button_names.begin(), button_names.end()}}; }

Domain some_states() {
    Domain domain{Domain::Kind::path, {"null"}};
    for (const std::string& name : version_names()) {
        const Readout readout = Version(name)->readout();
        for (const Readout::Flag& flag : readout.flags) domain.add(flag.name);
        for (const Readout::Machine& machine : readout.machines) {
            for (const fsm::StateInfo& state : machine.chart.states) domain.add(state.name);
        }
    }
    return domain;
}

FieldValue as_number(int number) { return static_cast<double>(number); }
FieldValue as_flag(bool flag) { return flag ? "true" : "false"; }
FieldValue as_path(const std::string& path) { return path.empty() ? "null" : path; }

template <class Enum>
FieldValue as_name(std::optional<Enum> value, std::span<const std::string_view> names) {
    return std::string(value ? names[static_cast<std::size_t>(*value)] : "null");
}

FieldValue buttons_pressed(const Trial& trial) {
    std::string path;
    for (const Button button : all_buttons) {
        if (trial.pressed.has(button)) add_to_path(path, name_of(button));
    }
    return as_path(path);
}

/// The states that were asked about this tick's presses, or those that took or refused one.
template <bool wants_answers>
FieldValue states_on_route(const Trial& trial) {
    std::string path;
    for (const fsm::Report report : trial.reports.memos) {
        const bool is_answer = report.kind != fsm::Report::Kind::asked;
        if (fsm::is_route_step(report.kind) && is_answer == wants_answers) add_to_path(path, report.state);
    }
    return as_path(path);
}

const Puppet::Orders& orders_in(const Trial& trial) { return trial.yard.her.orders; }

// clang-format off
constexpr auto trial_fields = std::to_array<Field>({
    {"lesson.state",       some_states,   [](const Trial& now) { return as_path(now.version->path()); }},
    {"lesson.pressed",     some_buttons,  buttons_pressed},
    {"lesson.asked",       some_states,   states_on_route<false>},
    {"lesson.answered",    some_states,   states_on_route<true>},
    {"lesson.wants_run",   true_or_false, [](const Trial& now) { return as_flag(now.yard.her.pad.run); }},
    {"lesson.x",           a_number,      [](const Trial& now) { return as_number(to_px(now.yard.her.feet.x)); }},
    {"lesson.height",      a_number,      [](const Trial& now) { return as_number(to_px(Puppet::floor - now.yard.her.feet.y)); }},
    {"lesson.speed",       a_number,      [](const Trial& now) { return as_number(std::abs(orders_in(now).speed)); }},
    {"lesson.low",         true_or_false, [](const Trial& now) { return as_flag(orders_in(now).is_low); }},
    {"lesson.dodging",     true_or_false, [](const Trial& now) { return as_flag(orders_in(now).is_dodging); }},
    {"lesson.shield",      true_or_false, [](const Trial& now) { return as_flag(orders_in(now).has_shield_up); }},
    {"lesson.blocked",     true_or_false, [](const Trial& now) { return as_flag(now.yard.has_blocked); }},
    {"lesson.hit_box",     true_or_false, [](const Trial& now) { return as_flag(now.yard.is_cutting()); }},
    {"lesson.hands",       one_or_null<hands_names>,
                           [](const Trial& now) { return as_name(std::optional(orders_in(now).hands), hands_names); }},
    {"lesson.interrupted", one_or_null<hands_names>,
                           [](const Trial& now) { return as_name(now.yard.interrupted, hands_names); }},
    {"lesson.broke",       one_or_null<Lesson::Prop::names>,
                           [](const Trial& now) { return as_name(now.yard.broke, Lesson::Prop::names); }},
    {"lesson.depth",       a_number,      [](const Trial& now) { return as_number(now.pouch.depth); }},
    {"lesson.closed",      a_number,      [](const Trial& now) { return as_number(now.pouch.closed); }},
    {"lesson.crafted",     true_or_false, [](const Trial& now) { return as_flag(now.pouch.made.has_value()); }},
});
// clang-format on

}  // namespace

std::span<const Field> all_fields() { return trial_fields; }

FieldValue read_field(const Trial& trial, std::string_view name) {
    for (const Field& field : trial_fields) {
        if (field.name == name) return field.read(trial);
    }
    return {};
}

}  // namespace dusk::lessons

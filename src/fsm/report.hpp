// What machines tell an observer, and what they say about their own shape. Traces, charts and the inspector are
// built on this alone.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "fsm/answer.hpp"

namespace fsm {

/// Whether a transition goes to a state, or to one of its histories.
enum class HistoryKind : std::uint8_t { none, shallow, deep };

/// The names point at static text, so a report can be kept for ever.
struct Report {
    enum class Kind : std::uint8_t { asked, took, refused, transition, exited, entered, paused, resumed };

    Kind kind{};
    std::string_view machine{};
    std::string_view state{};   // for a transition, the state whose handler chose it
    std::string_view event{};   // empty for exited, entered, paused and resumed
    std::string_view target{};  // a transition's, as in Edge
    int reason = 0;             // a refusal's
    Way way = Way::go;          // a transition's
    HistoryKind history = HistoryKind::none;

    bool operator==(const Report&) const = default;
};

/// A report in brief, for an observer that keeps many and reads few. All but a refusal's reason is known when
/// compiling, so a memo only points at a constant.
struct Memo {
    const Report* constant = nullptr;
    int reason = 0;

    operator Report() const {
        Report report = *constant;
        report.reason = reason;
        return report;
    }
    bool operator==(const Memo&) const = default;
};

/// An event's route is who was asked, and who took or refused it.
constexpr bool is_route_step(Report::Kind kind) {
    return kind == Report::Kind::asked || kind == Report::Kind::took || kind == Report::Kind::refused;
}

namespace detail {

/// A chart that says `using Routed = List<Press>` has routes reported only for those events and their children.
template <class Chart, class Event>
constexpr bool is_routed() {
    if constexpr (requires { typename Chart::Routed; }) return inherits_any<Event, AsList<typename Chart::Routed>>;
    return true;
}

/// An observer has `observe`, for a Report or a Memo.
template <class T>
concept Observer = requires(T& observer) { observer.observe(Memo{}); };

template <Report::Kind kind, class Chart, class S, class Event, class Target, Way way, HistoryKind history>
inline constexpr Report report_constant{kind, Chart::name, name_of<S>, name_of<Event>, name_of<Target>,
                                        0,    way,         history};

}  // namespace detail

/// Tells `observer`, which is usually the context. One that has no `observe` pays nothing.
template <Report::Kind kind, class Chart, class S, class Event = Nothing, class Target = Nothing, Way way = Way::go,
          HistoryKind history = HistoryKind::none, class Observer>
void tell([[maybe_unused]] Observer& observer, [[maybe_unused]] int reason = 0) {
    if constexpr (detail::Observer<Observer> && (!is_route_step(kind) || detail::is_routed<Chart, Event>())) {
        observer.observe(Memo{&detail::report_constant<kind, Chart, S, Event, Target, way, history>, reason});
    }
}

struct StateInfo {
    std::string_view name;
    std::string_view parent;  // empty at the top
    bool is_leaf = true;

    bool operator==(const StateInfo&) const = default;
};

struct Edge {
    std::string_view from;
    std::string_view event;
    std::string_view to;  // for a pop, its result; empty for a plain pop and an unwind
    Way way = Way::go;
    HistoryKind history = HistoryKind::none;  // of `to`
    bool is_timer = false;
    std::optional<double> after{};  // a timer's duration, if that is a constant

    bool operator==(const Edge&) const = default;
};

struct ChartInfo {
    std::string_view name;
    std::vector<StateInfo> states;  // parents before their children; the first leaf is the initial state
    std::vector<Edge> edges;
};

// A structured binding takes the fields up to `way`, so that one added after it breaks no program.

template <std::size_t index, class Whole>
    requires std::is_same_v<std::remove_cvref_t<Whole>, Report>
constexpr auto&& get(Whole&& report) {
    constexpr std::tuple fields{&Report::kind,   &Report::machine, &Report::state, &Report::event,
                                &Report::target, &Report::reason,  &Report::way};
    return std::forward<Whole>(report).*std::get<index>(fields);
}
template <std::size_t index, class Whole>
    requires std::is_same_v<std::remove_cvref_t<Whole>, Edge>
constexpr auto&& get(Whole&& edge) {
    constexpr std::tuple fields{&Edge::from, &Edge::event, &Edge::to, &Edge::way};
    return std::forward<Whole>(edge).*std::get<index>(fields);
}

}  // namespace fsm

template <>
struct std::tuple_size<fsm::Report> : std::integral_constant<std::size_t, 7> {};
template <>
struct std::tuple_size<fsm::Edge> : std::integral_constant<std::size_t, 4> {};
template <std::size_t index>
struct std::tuple_element<index, fsm::Report> : std::remove_reference<decltype(fsm::get<index>(fsm::Report{}))> {};
template <std::size_t index>
struct std::tuple_element<index, fsm::Edge> : std::remove_reference<decltype(fsm::get<index>(fsm::Edge{}))> {};

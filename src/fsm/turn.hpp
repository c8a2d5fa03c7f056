// A machine's dealings with the outside during one call: running handlers and hooks, and telling the observers.
#pragma once

#include "fsm/history.hpp"
#include "fsm/run_to_completion.hpp"

namespace fsm::detail {

constexpr Outcome signed_by(Outcome outcome, std::string_view state) {
    if (outcome.by.empty()) outcome.by = state;
    return outcome;
}

/// A call's observer is a pack of one or none. A default argument would change the type of `&Machine::dispatch<Event>`.
constexpr Nothing guest_among() { return {}; }
template <class Guest>
constexpr Guest& guest_among(Guest& guest) {
    return guest;
}

/// `Guest` is an observer that was given for this one call, or Nothing. A turn is passed by value, and in most charts
/// is just the context's address: it refers to a guest and to posted events only if there can be any.
template <class Chart, class Guest>
struct Turn {
    using Context = typename Chart::Context;
    using Kind = Report::Kind;
    static constexpr bool is_observed = Observer<Context> || Observer<Guest>;
    static_assert(Observer<Guest> || std::is_same_v<Guest, Nothing>,
                  "an observer needs `void observe(const fsm::Report&)`");

    Context& context;
    [[no_unique_address]] std::conditional_t<std::is_same_v<Guest, Nothing>, Nothing, Guest&> guest;
    [[no_unique_address]] std::conditional_t<std::is_empty_v<PostedEvents<Chart>>, PostedEvents<Chart>,
                                             PostedEvents<Chart>&> posted;

    template <Kind kind, class S, class Event = Nothing, class Target = Nothing, Way way = Way::go>
    void report([[maybe_unused]] int reason = 0) {
        if constexpr (is_observed) {
            using Parts = TargetParts<Target>;
            tell<kind, Chart, S, Event, typename Parts::Named, way, Parts::history>(context, reason);
            tell<kind, Chart, S, Event, typename Parts::Named, way, Parts::history>(guest, reason);
        }
    }

    /// An outcome that names a state already was relayed from another machine, which has reported it.
    template <class S, class Event>
    void report_answer(const Outcome& outcome) {
        if (!outcome.by.empty()) return;
        outcome.is_refused() ? report<Kind::refused, S, Event>(outcome.reason) : report<Kind::took, S, Event>();
    }

    /// Runs the hook of `S` itself, if it has one.
    template <auto& hook, class S>
    void run_hook([[maybe_unused]] S& state, [[maybe_unused]] FirstException& thrown) {
        if constexpr (Posts<S, hook>) {
            thrown.keep_from([&] {
                if (auto event = (state.*hook(Tag<S>{}))(context)) posted.post(std::move(*event), name_of<S>);
            });
        } else if constexpr (OwnsHook<S, hook>) {
            thrown.keep_from([&] { (state.*hook(Tag<S>{}))(context); });
        }
    }
};

}  // namespace fsm::detail

// Optional: tries every series of events on a Machine, Concurrent or Pushdown, to find the shortest that breaks a rule.
//
//     const auto found = fsm::search<Door>(Room{}, std::tuple{Push{}, Lock{}}, [](const Door& door, const Room& room) {
//         return !(door.is<Open>() && room.is_locked);
//     });
#pragma once

#include <concepts>
#include <functional>
#include <tuple>

#include "fsm/concurrent.hpp"
#include "fsm/coverage.hpp"
#include "fsm/explore.hpp"
#include "fsm/machine.hpp"

namespace fsm {

/// Marks an event as time, not input: a Concurrent broadcasts it, and a Pushdown gives it only to its top state.
template <class Event>
struct AsTick {
    Event event{};
};
template <class Event>
inline constexpr std::string_view name_of<AsTick<Event>> = name_of<Event>;

/// Gives an event to any kind of machine, as the search does. For a Machine that can reset, Reset is an event too.
template <class AnyMachine, class Event, class... Observer>
void send(AnyMachine& machine, typename AnyMachine::Context& context, const Event& event, Observer&... observer) {
    if constexpr (std::is_same_v<Event, Reset>) {
        machine.reset_observed(context, detail::guest_among(observer...));
    } else if constexpr (requires { machine.top_name(); }) {
        machine.offer(context, event, observer...);
    } else {
        machine.dispatch(context, event, observer...);
    }
}
template <class AnyMachine, class Event, class... Observer>
void send(AnyMachine& machine, typename AnyMachine::Context& context, const AsTick<Event>& tick,
          Observer&... observer) {
    if constexpr (requires { machine.top_name(); }) {
        machine.update(context, tick.event, observer...);
    } else if constexpr (requires { machine.main; }) {
        machine.broadcast(context, tick.event, observer...);
    } else {
        machine.dispatch(context, tick.event, observer...);
    }
}

struct SearchResult {
    struct Input {
        std::size_t position = 0;  // in the events that were given
        std::string_view name;
    };

    bool is_rule_broken = false;
    std::vector<Input> inputs;  // no shorter series breaks the rule
    std::size_t states = 0;     // different pairs of machine and context that were found
    bool is_complete = false;   // whether all that can be reached was tried. Only then is `coverage` final.
    Coverage coverage;
};

inline std::string to_string(const SearchResult& result) {
    const std::string states = std::to_string(result.states) + " states";
    if (result.is_rule_broken) {
        std::string text =
            result.inputs.empty() ? "The rule is broken from the start.\n" : "This shortest input breaks the rule:\n";
        for (const SearchResult::Input& input : result.inputs) text.append("  ").append(input.name) += '\n';
        return text;
    }
    const std::string verdict = result.is_complete
                                    ? "The rule holds in all " + states + ".\n"
                                    : "The search gave up after " + states + ", in which the rule holds.\n";
    return verdict + (result.coverage.is_full() ? "" : "Never reached:\n" + result.coverage.list_unreached());
}

namespace detail {

/// One point of a search.
template <class AnyMachine, class Context = typename AnyMachine::Context>
struct Situation {
    static_assert(std::is_empty_v<Context> || std::equality_comparable<Context>,
                  "a search compares contexts: add `bool operator==(const ThisContext&) const = default;`");
    static_assert(std::is_copy_constructible_v<AnyMachine> && std::is_copy_constructible_v<Context>,
                  "a search copies the machine and its context, so neither may hold what cannot be copied");

    AnyMachine machine;
    Context context;

    bool operator==(const Situation& other) const {
        if constexpr (std::equality_comparable<Context>) {
            if (!(context == other.context)) return false;
        }
        return machine == other.machine;
    }

    /// Without a std::hash for the context, situations that differ only there are compared one by one.
    std::size_t hash() const {
        std::size_t mixed = 0;
        if constexpr (requires { std::hash<Context>{}(context); }) mixed = std::hash<Context>{}(context);
        fsm::for_each_machine(machine, [&](const auto& one) {
            const std::hash<std::string_view> hash_name;
            if constexpr (requires { one.top_name(); }) {
                for (std::size_t level = 0; level < one.size(); ++level)
                    mixed = hash_of(mixed, hash_name(one.name_at(level)));
            } else {
                mixed = hash_of(mixed, hash_name(one.leaf_name()));
            }
            mixed = hash_of(mixed, std::hash<decltype(one.age())>{}(one.age()));
        });
        return mixed;
    }
};

}  // namespace detail

/// Starts a machine on a copy of `context`. `rule(machine, context)` must be true then, and after every event.
template <class AnyMachine, class... Events, class Rule>
SearchResult search(typename AnyMachine::Context context, const std::tuple<Events...>& events, Rule rule,
                    std::size_t limit = 20'000) {
    using Situation = detail::Situation<AnyMachine>;
    Situation start{{}, std::move(context)};
    std::vector<ChartInfo> charts;
    fsm::for_each_machine(start.machine, [&](const auto& one) { charts.push_back(one.describe()); });
    Coverage coverage(std::move(charts));
    start.machine.start_observed(start.context, coverage);

    std::vector<SearchResult::Input> inputs;
    (inputs.push_back({inputs.size(), name_of<Events>}), ...);
    const auto step = [&](Situation& now, const SearchResult::Input& input) {
        std::size_t position = 0;
        const auto send_if_chosen = [&](const auto& event) {
            if (position++ == input.position) fsm::send(now.machine, now.context, event, coverage);
        };
        std::apply([&](const auto&... all) { (send_if_chosen(all), ...); }, events);
        return std::string_view();
    };
    const auto check = [&](const Situation& now) {
        return std::string_view(rule(now.machine, now.context) ? "" : "the rule");
    };

    auto found = explore(start, inputs, step, check, std::mem_fn(&Situation::hash), limit);
    return {!found.broken_rule.empty(), std::move(found.inputs), found.values, found.is_complete, std::move(coverage)};
}

}  // namespace fsm

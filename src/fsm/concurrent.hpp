// Machines that are active at once and are used like one. Their states multiply, but their code only adds.
#pragma once

#include <initializer_list>
#include <iterator>

#include "fsm/machine.hpp"

namespace fsm {

/// A region is a Machine or another Concurrent. With more than two, `sub` is a Concurrent of all but the first.
template <class Main, class Sub, class... More>
struct Concurrent;

namespace detail {

template <class Region, class... More>
struct AllButMain : Tag<Concurrent<Region, More...>> {};
template <class Region>
struct AllButMain<Region> : Tag<Region> {};

}  // namespace detail

/// Calls `visitor` with each machine in `region`, however they are nested, the main one first.
/// A Machine or a Pushdown has only itself.
template <class Region, class Visitor>
void for_each_machine(Region& region, Visitor&& visitor) {
    if constexpr (requires {
                      region.main;
                      region.sub;
                  }) {
        fsm::for_each_machine(region.main, visitor);
        fsm::for_each_machine(region.sub, visitor);
    } else {
        visitor(region);
    }
}

template <class Main, class Sub, class... More>
struct Concurrent {
    using Context = typename Main::Context;
    using Events = typename Main::Events;
    static_assert(std::is_same_v<Events, typename Sub::Events>,
                  "all regions must know the same events: share one Events");

    Main main;
    typename detail::AllButMain<Sub, More...>::type sub;

    /// Counted from 0, which is `main`.
    template <std::size_t index>
    auto& region() {
        return region_in<index>(*this);
    }
    template <std::size_t index>
    const auto& region() const {
        return region_in<index>(*this);
    }

    /// Calls `visitor` with each machine, the main one first.
    template <class Visitor>
    void for_each_machine(Visitor visitor) const {
        fsm::for_each_machine(*this, visitor);
    }

    void start(Context& context) {
        in_each([&](auto& machine) { machine.start(context); });
    }
    template <class Observer>
    void start_observed(Context& context, Observer&& observer) {
        in_each([&](auto& machine) { machine.start_observed(context, observer); });
    }

    /// Starts each machine in the state that has its name or path. `load(index, leaf)` may fill in their data.
    /// Returns false, and does nothing, unless there is one known name for each.
    template <class Names = std::initializer_list<std::string_view>, class Load = detail::LoadNothing>
    [[nodiscard]] bool start_in(Context& context, const Names& names, Load load = {}) {
        auto name = std::begin(names);
        bool are_known = true;
        for_each_machine([&](const auto& machine) {
            are_known = are_known && name != std::end(names) && machine.has_state(*name++);
        });
        if (!are_known || name != std::end(names)) return false;

        name = std::begin(names);
        std::size_t next = 0;
        in_each([&](auto& machine) {
            const std::size_t index = next++;
            static_cast<void>(machine.start_in(context, *name++, [&](auto& leaf) { load(index, leaf); }));
        });
        return true;
    }

    /// The main one last, as SCXML leaves a parallel state.
    void stop(Context& context) {
        detail::FirstException thrown;
        thrown.keep_from([&] { sub.stop(context); });
        thrown.keep_from([&] { main.stop(context); });
        thrown.rethrow();
    }
    bool is_stopped() const { return main.is_stopped() && sub.is_stopped(); }

    /// For inputs: a machine hears only what those before it neither take nor refuse.
    template <class Event, class... Observer>
    Outcome dispatch(Context& context, const Event& event, Observer&&... observer) {
        const Outcome outcome = main.dispatch(context, event, observer...);
        return outcome.is_consumed() ? outcome : sub.dispatch(context, event, observer...);
    }

    /// For time: all hear it, the main one first.
    template <class Event, class... Observer>
    void broadcast(Context& context, const Event& event, Observer&&... observer) {
        fsm::for_each_machine(*this, [&](auto& machine) { machine.dispatch(context, event, observer...); });
    }

    template <class... AnyOf>
    bool is() const {
        return main.template is<AnyOf...>() || sub.template is<AnyOf...>();
    }

    template <class S>
    const S* get_if() const {
        const S* in_main = main.template get_if<S>();
        return in_main != nullptr ? in_main : sub.template get_if<S>();
    }

    bool operator==(const Concurrent&) const = default;

private:
    /// Every machine gets its turn although one throws, so that each has had its entry hooks before it is stopped.
    template <class Work>
    void in_each(Work work) {
        detail::FirstException thrown;
        fsm::for_each_machine(*this, [&](auto& machine) { thrown.keep_from([&] { work(machine); }); });
        thrown.rethrow();
    }

    template <std::size_t index, class Self>
    static auto& region_in(Self& self) {
        static_assert(index < 2 + sizeof...(More), "there is no such region: they are counted from 0");
        if constexpr (index == 0) {
            return self.main;
        } else if constexpr (sizeof...(More) == 0) {
            return self.sub;
        } else {
            return self.sub.template region<index - 1>();
        }
    }
};

/// So that `Concurrent both{legs, hands}` needs no types.
template <class Main, class Sub>
Concurrent(Main, Sub) -> Concurrent<Main, Sub>;

}  // namespace fsm

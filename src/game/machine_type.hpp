// Wraps a kind's own machine for AnyMachine. Only the .cpp of a kind includes this.
#pragma once

#include "fsm/concurrent.hpp"
#include "game/any_machine.hpp"

namespace dusk {
namespace wrapping {

template <class Machine>
Machine& as(void* machine) {
    return *std::launder(static_cast<Machine*>(machine));
}
template <class Machine>
const Machine& as(const void* machine) {
    return *std::launder(static_cast<const Machine*>(machine));
}

template <class Machine>
concept HasRegions = requires(Machine& machine) { machine.main; };

template <class Machine>
auto& main_of(Machine& machine) {
    if constexpr (HasRegions<Machine>) {
        return machine.main;
    } else {
        return machine;
    }
}

/// Looks for the state with this key among `leaf` and its ancestors.
template <class Leaf, class... States>
const void* find_above(const Leaf& leaf, const char* key, fsm::List<States...> /*states*/) {
    const void* found = nullptr;
    const auto try_state = [&]<class S>(const S* state) { found = key == &state_key<S> ? state : found; };
    (try_state(static_cast<const std::conditional_t<std::is_base_of_v<States, Leaf>, States, Leaf>*>(&leaf)), ...);
    return found;
}

template <class Chart>
const void* find_in(const fsm::Machine<Chart>& region, const char* key) {
    const void* found = nullptr;
    region.visit([&](const auto& leaf) { found = find_above(leaf, key, typename Chart::States{}); });
    return found;
}

template <class Machine, class Event>
void dispatch(void* machine, typename Machine::Context& context, const Event& event) {
    if constexpr (HasRegions<Machine>) {
        as<Machine>(machine).broadcast(context, event);
    } else {
        as<Machine>(machine).dispatch(context, event);
    }
}

template <class Machine, class... Events>
constexpr auto type_of(fsm::List<Events...> /*events*/) {
    using Context = typename Machine::Context;
    using Type = MachineType<Context, fsm::List<Events...>>;
    static_assert(sizeof(Machine) <= Type::room && alignof(Machine) <= alignof(int),
                  "this kind's states hold too much: keep them to a few ints, or raise MachineType::room");
    static_assert(std::is_trivially_destructible_v<Machine>, "a tick allocates nothing, so states may own nothing");
    return Type{
        .build =
            [](void* place, const void* original) {
                ::new (place) Machine(original != nullptr ? as<Machine>(original) : Machine());
            },
        .are_equal = [](const void* machine, const void* other) { return as<Machine>(machine) == as<Machine>(other); },
        .start = [](void* machine, Context& context) { as<Machine>(machine).start(context); },
        .start_in = [](void* machine, Context& context,
                       std::string_view state) { return main_of(as<Machine>(machine)).start_in(context, state); },
        .dispatch = {dispatch<Machine, Events>...},
        .find_state =
            [](const void* machine, const char* key) {
                const void* found = nullptr;
                fsm::for_each_machine(as<Machine>(machine), [&](const auto& region) {
                    if (found == nullptr) found = find_in(region, key);
                });
                return found;
            },
        .leaf_name =
            [](const void* machine, std::size_t wanted) {
                std::string_view name;
                std::size_t index = 0;
                fsm::for_each_machine(as<Machine>(machine), [&](const auto& region) {
                    if (index++ == wanted) name = region.leaf_name();
                });
                return name;
            },
        .path = [](const void* machine) { return main_of(as<Machine>(machine)).path(); },
        .age = [](const void* machine) { return main_of(as<Machine>(machine)).age(); },
        .describe =
            [] {
                std::vector<fsm::ChartInfo> charts;
                const Machine machine{};
                fsm::for_each_machine(machine, [&](const auto& region) { charts.push_back(region.describe()); });
                return charts;
            }};
}

}  // namespace wrapping

template <class Machine>
inline constexpr auto machine_type = wrapping::type_of<Machine>(typename Machine::Events{});

}  // namespace dusk

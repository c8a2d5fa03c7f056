// States that know their age, and leave when it is time. The chart names the event that is time: `using Clock = Tick;`
//
//     struct Stunned : Timed<Alive> {                    // a child of Alive, with an `age`
//         static constexpr After<Idle> timeout = 30;     // after 30 ticks, go to Idle
//     };
//     struct Dodge : Timed<OnGround> {
//         After<> timeout(Hero&);                        // a function can read the time from the context
//         To<Idle, Fall> on(Hero&, TimeUp);              // with no target in After<>, this decides what follows
//     };
#pragma once

#include <limits>

#include "fsm/hierarchy.hpp"

namespace fsm {

/// The event that a state gets when its `After<>` has run out. Reports and edges name it for every timer.
struct TimeUp {};

/// The type of a `timeout`: how old the state may get, and where it goes then.
template <class Target = Nothing>
struct After {
    double duration;  // a double holds any int exactly, so ticks and seconds need no second type

    constexpr After(double time) : duration(time) {}
};

/// Goes between a state and its parent. Each Clock event adds 1 to `age`, or its `elapsed` if it has such a field.
template <class Parent = State, class Time = int>
struct Timed : Parent {
    Time age{};  // 0 until the first Clock event after entry

    static constexpr Nothing timeout{};  // hides a parent's, so each state has only its own timer
    bool operator==(const Timed&) const = default;
};

namespace detail {

/// Never defined. Inside a class, the name of a base template means that base, so `S::Timed` is the nearest one.
template <class Parent, class Time>
Tag<Parent> parent_in(Timed<Parent, Time>*);
template <class S>
concept HasAge = requires(typename S::Timed* base) { parent_in(base); };

/// Never defined: a filter, for use inside `decltype`.
template <class... States>
auto with_age(List<States...>) -> decltype((List<>{} + ... + Keep<HasAge<States>, States>{}));

/// Whether `Event` makes the chart's states older. A chart with no timed state has no clock, and pays for none.
template <class Event, class Chart>
concept IsClock =
    std::is_same_v<Event, typename Chart::Clock> && NotEmpty<decltype(with_age(typename Chart::States{}))>;

/// Whether the age that `S` sees is its own, and not its parent's.
template <class S, class Chart>
concept OwnsAge = HasAge<S> && !std::is_base_of_v<typename S::Timed, typename Hierarchy<Chart>::template Parent<S>>;

template <HasAge S>
auto age_of(const S& state) {
    return static_cast<const typename S::Timed&>(state).age;
}
template <HasAge S>
auto& age_of(S& state) {
    return static_cast<typename S::Timed&>(state).age;
}

/// Never defined: a type that holds the age of any of these states.
template <class... States>
std::common_type_t<int, decltype(age_of(std::declval<const States&>()))...> common_age(List<States...>);

template <class Event>
constexpr auto elapsed_in([[maybe_unused]] const Event& event) {
    if constexpr (requires { event.elapsed; }) {
        return event.elapsed;
    } else {
        return 1;
    }
}

/// To the age of `state` and of each timed ancestor. An age stops at its greatest value, where an int would overflow.
template <HasAge S, class Elapsed>
void add_to_ages(S& state, Elapsed elapsed) {
    auto& age = age_of(state);
    using Time = std::remove_reference_t<decltype(age)>;
    const auto more = static_cast<Time>(elapsed > 0 ? elapsed : 0);
    const Time oldest = (std::numeric_limits<Time>::max)();  // in brackets, as windows.h has a macro `max`
    age = age > oldest - more ? oldest : static_cast<Time>(age + more);

    using Outer = typename decltype(parent_in(static_cast<typename S::Timed*>(nullptr)))::type;
    if constexpr (HasAge<Outer>) add_to_ages<Outer>(state, elapsed);
}

/// Never defined: it reads the target from the type.
template <class Target>
Tag<Target> target_of(After<Target>);

/// `*&` compiles only for a static member.
template <class S>
concept HasFixedTimeout = requires { target_of(*&S::timeout); };
template <class S, class Context>
concept HasTimeout = HasFixedTimeout<S> || requires(S& state, Context& context) { target_of(state.timeout(context)); };

template <class S, class Chart>
concept HasTimer = OwnsAge<S, Chart> && HasTimeout<S, typename Chart::Context>;

template <class S, class Context>
auto timeout_of([[maybe_unused]] S& state, [[maybe_unused]] Context& context) {
    if constexpr (HasFixedTimeout<S>) {
        return S::timeout;
    } else {
        return state.timeout(context);
    }
}

/// Nothing for `After<>`.
template <class S, class Context>
using TimeoutTarget = typename decltype(target_of(timeout_of(std::declval<S&>(), std::declval<Context&>())))::type;

/// A state that was entered by this very Clock event has lived through none of it.
template <class S, class Context>
bool is_time_up(S& state, Context& context) {
    return age_of(state) > 0 && static_cast<double>(age_of(state)) >= timeout_of(state, context).duration;
}

/// What `state` answers when its time is up: the step in its `After<...>`, or whatever its handler says.
template <class S, class Context>
auto answer_time_up([[maybe_unused]] S& state, [[maybe_unused]] Context& context) {
    using Target = TimeoutTarget<S, Context>;
    if constexpr (std::is_same_v<Target, Nothing>) {
        return (state.*handler_of<S, Context, TimeUp>)(context, TimeUp{});
    } else {
        return To<Target>(typename StepTo<Target>::type{});
    }
}

template <class S, class Context>
using TimerSteps = typename decltype(answer_time_up(std::declval<S&>(), std::declval<Context&>()))::Steps;

}  // namespace detail
}  // namespace fsm

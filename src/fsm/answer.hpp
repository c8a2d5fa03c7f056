// What a handler may answer. It never changes the machine: it returns a step, which the machine takes afterwards,
// so no state is destroyed while it runs.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <variant>

#include "fsm/mistakes.hpp"
#include "fsm/types.hpp"

namespace fsm {

enum class Verdict : std::uint8_t { unhandled, handled, refused };

/// What became of an event.
struct Outcome {
    Verdict verdict = Verdict::unhandled;
    int reason = 0;         // of a refusal: the value of an enum of the game's
    std::string_view by{};  // the state that took or refused it; the machine fills this in

    constexpr bool is_handled() const { return verdict == Verdict::handled; }
    constexpr bool is_refused() const { return verdict == Verdict::refused; }
    /// A refusal consumes the event too: nobody else is asked.
    constexpr bool is_consumed() const { return verdict != Verdict::unhandled; }
};

/// Take the event and stay, with no exit or entry.
inline constexpr Outcome handled{Verdict::handled};
/// Let the parent have it.
inline constexpr Outcome unhandled{};

template <class Reason>
    requires std::is_enum_v<Reason>
constexpr Outcome refuse(Reason reason) {
    return {Verdict::refused, static_cast<int>(reason)};
}

enum class Way : std::uint8_t { go, push, replace, pop, unwind };

namespace detail {

/// In a cycle of states, one handler must name a state that is only declared so far. This stands in for that state in
/// a step. It is sound only if the state holds no data: then a step is the same, however the headers are ordered.
template <class S>
struct DefinedLater {
    /// Taking the address of `check` has it compiled. It is not constexpr, so compilers put that off until the end of
    /// the file, where `S` is defined.
    constexpr DefinedLater() { static_cast<void>(&check); }
    static void check() {
        if constexpr (!requires { requires sizeof(S) == 1 && std::is_empty_v<S>; }) TargetNotDefinedYet<S>::refuse();
    }
};

/// Never defined. A call with 0 prefers the first, and pointer arithmetic rules that out for a type that is only
/// declared. So would `sizeof`, but GCC 16 warns of that.
template <class Cargo, class = decltype(std::declval<Cargo*>() + 1)>
Tag<Cargo> cargo_or_stand_in(int);
template <class Cargo>
Tag<DefinedLater<Cargo>> cargo_or_stand_in(...);

/// Whether `T{}` can be a constexpr variable. Only a constant can be a template argument, which is the test here.
template <class T>
concept CanBeConstant = std::is_trivially_copyable_v<T> && requires { typename std::bool_constant<(T{}, true)>; };

}  // namespace detail

/// One step along an edge. `cargo` is the new state or, for a pop, the result.
template <Way how, class Cargo>
struct Step {
    static constexpr Way way = how;
    typename decltype(detail::cargo_or_stand_in<Cargo>(0))::type cargo{};

    /// Makes `go<Hurt>(knockback)` work as well as `go<Hurt>`. The `{}` is the parent's part of the state.
    template <class... Fields>
    constexpr Step operator()([[maybe_unused]] Fields... fields) const {
        if constexpr (std::is_same_v<decltype(cargo), Cargo>) {
            return {Cargo{{}, std::move(fields)...}};
        } else {
            return {};  // DefinedLater refuses a state that has fields
        }
    }
};

/// Stands for a step to a state that cannot be a constant, such as one that owns a map. The state is made on use.
template <Way how, class Cargo>
struct BareStep {
    static constexpr Way way = how;
    static inline const Cargo cargo{};  // made only for a program that reads it

    template <class... Fields>
    constexpr Step<how, Cargo> operator()(Fields... fields) const {
        return {Cargo{{}, std::move(fields)...}};
    }
    constexpr operator Step<how, Cargo>() const { return {}; }
};

namespace detail {

/// The type of `go<S>`, which is a constant whatever the state owns.
template <Way way, class S>
using ConstantStep = std::conditional_t<CanBeConstant<decltype(Step<way, S>::cargo)>, Step<way, S>, BareStep<way, S>>;

}  // namespace detail

template <class State>
inline constexpr detail::ConstantStep<Way::go, State> go{};

namespace detail {

/// A bare state in `To<...>` stands for going to it. A pushdown's steps are listed as they are.
template <class Target>
struct StepTo : Tag<Step<Way::go, Target>> {};
template <Way way, class Cargo>
struct StepTo<Step<way, Cargo>> : Tag<Step<way, Cargo>> {};

}  // namespace detail

/// A handler's return type. It converts only from steps to its `Targets`, so an undeclared transition does not
/// compile, and a chart drawn from the declarations cannot lie.
template <class... Targets>
struct To {
    using Steps = List<typename detail::StepTo<Targets>::type...>;

    Outcome outcome = handled;
    std::variant<std::monostate, typename detail::StepTo<Targets>::type...> step;

    constexpr To(Outcome answer) : outcome(answer) {}

    /// `{go<Reload>, refuse(Reason::no_ammo)}` says no, and still moves on.
    template <Way way, class Cargo>
        requires(detail::contains<Step<way, Cargo>>(Steps{}))
    constexpr To(Step<way, Cargo> chosen, Outcome answer = handled) : outcome(answer), step(variant_from(chosen)) {}

    template <Way way, class Cargo>
        requires(detail::contains<Step<way, Cargo>>(Steps{}))
    constexpr To(BareStep<way, Cargo> /*chosen*/, Outcome answer = handled) : To(Step<way, Cargo>{}, answer) {}

    /// Lets a handler return the answer of a helper that has fewer targets.
    template <class... Fewer>
        requires(detail::contains<Fewer>(List<Targets...>{}) && ...)
    constexpr To(To<Fewer...> other) : outcome(other.outcome) {
        (adopt(std::get_if<typename detail::StepTo<Fewer>::type>(&other.step)), ...);
    }

    constexpr bool has_step() const { return step.index() != 0; }
    template <class Chosen>
    constexpr bool holds() const {
        return step.index() == index_for<Chosen>;
    }

private:
    using AnyStep = decltype(step);
    template <class Chosen>
    static constexpr std::size_t index_for = 1 + detail::index_of<Chosen>(Steps{});

    /// Most steps carry no data. Copying those from a constant spares the compiler ten functions of std::variant each.
    template <class Chosen>
    static constexpr AnyStep variant_from([[maybe_unused]] Chosen& chosen) {
        using Cargo = decltype(Chosen::cargo);
        constexpr std::in_place_index_t<index_for<Chosen>> place{};
        if constexpr (std::is_empty_v<Cargo> && detail::CanBeConstant<Cargo> && std::is_trivially_copyable_v<AnyStep>) {
            constexpr AnyStep constant(place, Chosen{});
            return constant;
        } else {
            return AnyStep(place, std::move(chosen));
        }
    }

    template <class Chosen>
    constexpr void adopt(Chosen* chosen) {
        if (chosen != nullptr) step.template emplace<index_for<Chosen>>(std::move(*chosen));
    }
};

/// The return type of a handler that never leaves its state.
using Stay = To<>;

namespace detail {

/// Moves the state or result out of an answer that holds such a step.
template <Way way, class Cargo, class Answer>
Cargo take_cargo([[maybe_unused]] Answer& answer) {
    using Held = decltype(Step<way, Cargo>::cargo);
    if constexpr (std::is_empty_v<Held> && requires { Cargo{}; }) {
        return Cargo{};
    } else {
        return std::move(std::get_if<Step<way, Cargo>>(&answer.step)->cargo);
    }
}

}  // namespace detail

}  // namespace fsm

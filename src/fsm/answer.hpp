// What a handler may answer. It never changes the machine: it returns a wish, which the machine grants afterwards,
// so no state is destroyed while it runs.
#pragma once

#include <cstdint>
#include <string_view>
#include <variant>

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

/// One step along an edge. `cargo` is the new state or, for a pop, the result.
template <Way how, class Cargo>
struct Step {
    static constexpr Way way = how;
    Cargo cargo{};

    /// Makes `go<Hurt>(knockback)` work as well as `go<Hurt>`. The `{}` is the parent's part of the state.
    template <class... Fields>
    constexpr Step operator()(Fields... fields) const {
        return {Cargo{{}, fields...}};
    }
};

template <class State>
inline constexpr Step<Way::go, State> go{};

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
    constexpr To(Step<way, Cargo> chosen, Outcome answer = handled) : outcome(answer), step(chosen) {}

    /// Lets a handler return the answer of a helper that has fewer targets.
    template <class... Fewer>
        requires(detail::contains<Fewer>(List<Targets...>{}) && ...)
    constexpr To(const To<Fewer...>& other) : outcome(other.outcome) {
        detail::visit(other.step, [this](const auto& chosen) { step = chosen; });
    }
};

/// The return type of a handler that never leaves its state.
using Stay = To<>;

}  // namespace fsm

// What the states of a pushdown may answer.
#pragma once

#include "fsm/answer.hpp"

namespace fsm {

/// Covers the top, which is paused.
template <class S>
using Push = Step<Way::push, S>;
template <class S>
inline constexpr detail::ConstantStep<Way::push, S> push{};

/// Takes the place of the state that answered. Whatever covered that state is closed first.
template <class S>
using Replace = Step<Way::replace, S>;
template <class S>
inline constexpr detail::ConstantStep<Way::replace, S> replace{};

/// Closes the state that answered, and whatever covered it. The one beneath resumes, and gets the result as an event.
template <class Result = Nothing>
using Pop = Step<Way::pop, Result>;
inline constexpr Pop<> pop{};
template <class Result>
constexpr Pop<Result> pop_with(Result result) {
    return {std::move(result)};
}

/// Closes everything but the bottom state.
using Unwind = Step<Way::unwind, Nothing>;
inline constexpr Unwind unwind{};

/// The stack's own refusals. They are negative, to stay clear of the game's reasons.
enum class StackLimit : std::int8_t { last_state = -1, full = -2 };

namespace detail {

/// A chart that has no depth is refused by the checks, which can only speak if the stack compiles.
template <class Chart>
inline constexpr std::size_t depth_of = 1;
template <class Chart>
    requires requires { Chart::depth; }
inline constexpr std::size_t depth_of<Chart> = Chart::depth;

}  // namespace detail
}  // namespace fsm

// What a state is, and how the library finds its handlers and hooks.
//
//     struct Run : OnGround {            // its base class is its parent
//         To<Idle> on(Hero&, Steer);     // a handler; one for an event's base class is a fallback
//         void on_enter(Hero&);          // hooks: on_enter and on_exit; in a pushdown, on_pause and on_resume too
//     };
#pragma once

#include <concepts>
#include <optional>

#include "fsm/answer.hpp"

namespace fsm {

/// The parent of every top-level state.
struct State {
    bool operator==(const State&) const = default;
};
template <>
inline constexpr std::string_view name_of<State>{};

namespace detail {

template <class Ancestor, class T>
concept AncestorOf = std::is_base_of_v<Ancestor, T> && !std::is_same_v<Ancestor, T>;

/// Never defined. `&Child::member` has the type "member of Parent" when the child merely inherits it. Reading the
/// owner from that type is what keeps an inherited hook or handler from running twice.
template <class Member, class Owner>
Tag<Owner> owner_of(Member Owner::*);

/// Of all the overloads of `on`, deduction succeeds for just the one with these parameters.
template <class Context, class Event, class Owner, class... Targets>
constexpr auto overload_for(To<Targets...> (Owner::*handler)(Context&, Event)) -> decltype(handler) {
    return handler;
}

template <class S, class Context, class Event>
concept HasHandler = requires { overload_for<Context, Event>(&S::on); };

template <class S, class Context, class Event>
concept OwnsHandler =
    HasHandler<S, Context, Event> && std::is_same_v<decltype(owner_of(overload_for<Context, Event>(&S::on))), Tag<S>>;

template <class S, class Context, class Event>
inline constexpr auto handler_of = overload_for<Context, Event>(&S::on);

/// Never defined. It reads the targets from the type without building it, so they may be only declared.
template <class Owner, class Context, class Event, class... Targets>
List<typename StepTo<Targets>::type...> steps_of(To<Targets...> (Owner::*)(Context&, Event));

/// A member's name cannot be a template argument, so each hook is a lambda that takes its address.
inline constexpr auto enter_hook = []<class S>(Tag<S>) -> decltype(&S::on_enter) { return &S::on_enter; };
inline constexpr auto exit_hook = []<class S>(Tag<S>) -> decltype(&S::on_exit) { return &S::on_exit; };
inline constexpr auto pause_hook = []<class S>(Tag<S>) -> decltype(&S::on_pause) { return &S::on_pause; };
inline constexpr auto resume_hook = []<class S>(Tag<S>) -> decltype(&S::on_resume) { return &S::on_resume; };

template <class S, auto& hook>
concept HasHook = requires { hook(Tag<S>{}); };

template <class S, auto& hook>
concept OwnsHook = HasHook<S, hook> && std::is_same_v<decltype(owner_of(hook(Tag<S>{}))), Tag<S>>;

/// Never defined: the event that a hook's signature says it may post, in a list of one or none.
template <class Owner, class Context, class Event>
List<Event> posted_by(std::optional<Event> (Owner::*)(Context&));
List<> posted_by(...);

template <class S, auto& hook>
concept Posts = OwnsHook<S, hook> && NotEmpty<decltype(posted_by(hook(Tag<S>{})))>;

template <class S>
concept PostsEvents = Posts<S, enter_hook> || Posts<S, exit_hook>;

}  // namespace detail
}  // namespace fsm

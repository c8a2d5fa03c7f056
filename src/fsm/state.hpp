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

/// `&Child::member` has the type "member of Parent" when the child merely inherits it. Reading the owner from that
/// type is what keeps an inherited hook or handler from running twice.
template <class Member, class Owner>
Tag<Owner> owner_of(Member Owner::*);

/// Of all the overloads of `on`, deduction succeeds for just the one with these parameters.
template <class Context, class Event, class Owner, class... Targets>
constexpr auto overload_for(To<Targets...> (Owner::*handler)(Context&, Event)) {
    return handler;
}

template <class S, class Context, class Event>
concept HasHandler = requires { overload_for<Context, Event>(&S::on); };

template <class S, class Context, class Event>
concept OwnsHandler = requires {
    { owner_of(overload_for<Context, Event>(&S::on)) } -> std::same_as<Tag<S>>;
};

/// The events whose handlers in `S` itself could take `Event`: its own first, then its base classes'.
template <class S, class Context, class Event, class... Events>
auto candidates(List<Events...>)
    -> decltype((Keep<OwnsHandler<S, Context, Event>, Event>{} + ... +
                 Keep<AncestorOf<Events, Event> && OwnsHandler<S, Context, Events>, Events>{}));

/// A member's name cannot be a template argument, so each hook is a lambda that takes its address.
inline constexpr auto enter_hook = []<class S>(Tag<S>) -> decltype(&S::on_enter) { return &S::on_enter; };
inline constexpr auto exit_hook = []<class S>(Tag<S>) -> decltype(&S::on_exit) { return &S::on_exit; };
inline constexpr auto pause_hook = []<class S>(Tag<S>) -> decltype(&S::on_pause) { return &S::on_pause; };
inline constexpr auto resume_hook = []<class S>(Tag<S>) -> decltype(&S::on_resume) { return &S::on_resume; };

template <class S, class Hook>
concept OwnsHook = requires(Hook hook) {
    { owner_of(hook(Tag<S>{})) } -> std::same_as<Tag<S>>;
};

}  // namespace detail
}  // namespace fsm

// Mistakes that C++ would accept in silence, turned into compile errors.
#pragma once

#include "fsm/state.hpp"

namespace fsm {
namespace detail {

/// Stand-in arguments, never made: one converts to any type, the other to `T` but not to its base classes.
struct Anything {
    template <class T>
    operator T&() const;
};
template <class T>
struct Exactly {
    template <std::same_as<T> Same>
    operator Same() const;
};

/// Overloads cannot be listed, but a name that two base classes both have is ambiguous, whatever it names.
struct Decoy {
    int on;
};
template <class S>
struct WithDecoy : S, Decoy {};
template <class S>
concept HasMemberCalledOn = !requires { &WithDecoy<S>::on; };

template <class S, class Event>
concept MentionsEvent = requires(S state) { state.on(Anything{}, Exactly<Event>{}); } || requires(S state) {
    state.on(Exactly<Event>{}, Anything{});
} || requires(S state) { state.on(Exactly<Event>{}); };

template <class S, class Context, class... Events>
constexpr bool handlers_fit(List<Events...> /*events*/) {
    const bool any_fits = (HasHandler<S, Context, Events> || ...);
    const bool any_misfits = ((MentionsEvent<S, Events> && !HasHandler<S, Context, Events>) || ...);
    return !HasMemberCalledOn<S> || (any_fits && !any_misfits);
}

/// Never defined: the two signatures that a hook may have.
template <class Context, class Owner>
void hook_signature(void (Owner::*)(Context&));
template <class Context, class Owner, class Posted>
void hook_signature(std::optional<Posted> (Owner::*)(Context&));

template <class S, class Context, class... Hooks>
constexpr bool hooks_fit(Hooks... /*hooks*/) {
    return ((!std::invocable<Hooks, Tag<S>> || requires(Hooks hook) { hook_signature<Context>(hook(Tag<S>{})); }) &&
            ...);
}

/// Any field's value, for counting an aggregate's fields.
struct AnyField {
    template <class T>
    operator T() const;
};

}  // namespace detail

/// A handler with a wrong signature would never be called.
template <class S, class Context, class Events>
concept HandlersFit = detail::handlers_fit<S, Context>(Events{});

template <class S, class Context>
concept HooksFit =
    detail::hooks_fit<S, Context>(detail::enter_hook, detail::exit_hook, detail::pause_hook, detail::resume_hook);

/// A child with data but no `==` would inherit its parent's, and unequal machines would compare equal.
/// It has data if it can be initialised with one more value than its parent's part.
template <class S, class Parent>
concept ComparesItsData = !requires { S{Parent{}, detail::AnyField{}}; } || requires {
    { detail::owner_of(&S::operator==) } -> std::same_as<detail::Tag<S>>;
};

}  // namespace fsm

// Questions that C++ has no direct way to ask about a class. Each tries whether some expression would compile.
#pragma once

#include "fsm/report.hpp"
#include "fsm/timer.hpp"

namespace fsm::detail {

/// Stand-in arguments, never made: one converts to any type, the other to `T` but not to its base classes.
struct Anything {
    template <class T>
    operator T&() const;
};
template <class T>
struct Exactly {
    template <class Same>
        requires std::is_same_v<const Same, const T>
    operator Same&() const;
};

/// Overloads cannot be listed, but a name that two base classes both have is ambiguous, whatever it names.
struct Decoy {
    int on, on_enter, on_exit, on_pause, on_resume;
};
template <class S>
struct WithDecoy : S, Decoy {};
/// A final class cannot be a base, so only the members whose address can be taken are seen in it.
template <class S>
using Decoyed = std::conditional_t<std::is_final_v<S>, Decoy, WithDecoy<S>>;

template <class S>
concept HasMemberCalledOn = !requires { &Decoyed<S>::on; };
template <class S, auto& hook>
concept HasMemberCalledLike = HasHook<S, hook> || !HasHook<Decoyed<S>, hook>;

/// Whether some overload of `on` takes `Event`, however wrongly.
template <class S, class Context, class Event>
concept MentionsEvent =
    HasHandler<S, Context, Event&&> || requires(S& state) { state.on(Anything{}, Exactly<Event>{}); } ||
    requires(S& state) { state.on(Exactly<Event>{}, Anything{}); } ||
    requires(S& state) { state.on(Exactly<Event>{}); };

template <class S, class Context, class Event>
concept TakesByReference =
    HasHandler<S, Context, const Event&> || HasHandler<S, Context, Event&> || HasHandler<S, Context, Event&&>;

/// Never defined: the two signatures that a hook may have.
template <class Context, class Owner>
void hook_signature(void (Owner::*)(Context&));
template <class Context, class Owner, class Posted>
void hook_signature(std::optional<Posted> (Owner::*)(Context&));

template <class S, class Context, auto& hook>
concept HookFits = !HasMemberCalledLike<S, hook> || requires { hook_signature<Context>(hook(Tag<S>{})); };

template <class Result>
inline constexpr bool is_hook_result = std::is_void_v<Result>;
template <class Posted>
inline constexpr bool is_hook_result<std::optional<Posted>> = true;

/// Never defined. They accept a `member` that should have been `hook`: it has a hook's signature, and its class has no
/// such hook that might call it.
template <class Context, auto& hook, class Result, class Owner>
    requires(!OwnsHook<Owner, hook> && is_hook_result<Result>)
void stands_in_for(Result (Owner::*member)(Context&));
template <class Context, auto& hook, class Result, class Owner>
    requires(!OwnsHook<Owner, hook> && is_hook_result<Result>)
void stands_in_for(Result (Owner::*member)(Context&) const);

template <class S, class Context>
concept HasMisspeltHook = requires { stands_in_for<Context, enter_hook>(&S::onEnter); } ||
                          requires { stands_in_for<Context, enter_hook>(&S::OnEnter); } ||
                          requires { stands_in_for<Context, enter_hook>(&S::on_entry); } ||
                          requires { stands_in_for<Context, enter_hook>(&S::onEntry); } ||
                          requires { stands_in_for<Context, exit_hook>(&S::onExit); } ||
                          requires { stands_in_for<Context, exit_hook>(&S::OnExit); };
template <class S, class Context>
concept HasMisspeltStackHook = requires { stands_in_for<Context, pause_hook>(&S::onPause); } ||
                               requires { stands_in_for<Context, pause_hook>(&S::OnPause); } ||
                               requires { stands_in_for<Context, resume_hook>(&S::onResume); } ||
                               requires { stands_in_for<Context, resume_hook>(&S::OnResume); };

/// A stand-in argument that converts to the library's types.
struct AnyReport {
    template <class T>
        requires(contains<std::remove_const_t<T>>(List<Report, Memo, Report::Kind, Outcome, Edge, StateInfo>{}))
    operator T&() const;
};
template <class Context, class T>
concept Observes = requires(Context& context, T value) { context.observe(std::move(value)); } ||
                   requires(Context& context, T value) { context.observe(value, Anything{}); } ||
                   requires(Context& context, T value) { context.observe(Anything{}, value); };

/// Whether `observe` takes one of the library's types, and so was meant for the machine. One that takes a Decoy just
/// as well, such as `observe(bool)` given a pointer, proves nothing.
template <class Context>
concept MentionsReports = (Observes<Context, AnyReport> && !Observes<Context, Decoy>) ||
                          (Observes<Context, Report*> && !Observes<Context, Decoy*>);

/// The braces of a plain struct take its base classes first. So `Probe` fits in them if it converts to a base, or to
/// the base of a base.
template <class S, class Probe>
concept BuildsFrom = requires { S{Probe{}}; } || requires { S{{}, Probe{}}; } || requires { S{{}, {}, Probe{}}; };

/// Compiles the conversion that BuildsFrom found.
template <class S, class Probe>
S build_from() {
    if constexpr (requires { S{Probe{}}; }) {
        return S{Probe{}};
    } else if constexpr (requires { S{{}, Probe{}}; }) {
        return S{{}, Probe{}};
    } else {
        return S{{}, {}, Probe{}};
    }
}

/// A field such as std::any takes any probe, even one that converts to nothing, and so proves nothing.
template <class S, class Probe>
concept HasBaseFor = BuildsFrom<S, Probe> && !BuildsFrom<S, Decoy>;

/// Whether `S` has a field that `Base` lacks: its braces then have room for one more value.
template <class S, class Base>
concept AddsDataTo = !std::is_empty_v<S> && requires { S{Base{}, {}}; };

/// The class whose operator== compares `S`. If that cannot be told, it is `Otherwise`.
template <class S, class Otherwise>
auto comparer_of() {
    if constexpr (requires { owner_of(&S::operator==); }) {
        return decltype(owner_of(&S::operator==)){};
    } else {
        return Tag<Otherwise>{};
    }
}

/// Makes an address part of a type, where it can be compared.
template <auto address>
struct Address {};

/// Whether `S` declares a timeout, and does not merely inherit one.
template <class S, class Parent>
concept OwnsTimeout = !requires { requires std::is_same_v<Address<&S::timeout>, Address<&Parent::timeout>>; };

}  // namespace fsm::detail

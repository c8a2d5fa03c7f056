// Finds the mistakes that C++ would accept in silence. Only the first is refused, since one mistake in a parent
// shows again in every child.
#pragma once

#include "fsm/history.hpp"
#include "fsm/mistakes.hpp"
#include "fsm/probes.hpp"
#include "fsm/route.hpp"

namespace fsm {
namespace detail {

/// A search for mistakes answers with a List of them, so answers can be joined with `+`. That operator has no body,
/// so a sum is returned as `decltype(a + b){}`.
template <bool is_made, template <class...> class Mistake, class... AtFault>
using If = Keep<is_made, Mistake<AtFault...>>;

/// True for no mistakes. Otherwise it refuses the first and is false, as `(a, b)` does `a` and gives `b`. The code
/// under `if constexpr (passes<...>)` is then not compiled, and adds no errors.
template <class Mistakes>
inline constexpr bool passes = (First<Mistakes>::refuse(), false);
template <>
inline constexpr bool passes<List<>> = true;

template <class S, class Context, class Event>
auto misfit_for() {
    if constexpr (TakesByReference<S, Context, Event>) {
        return List<EventByReference<S, Event>>{};
    } else {
        return List<WrongHandler<S, Event>>{};
    }
}

template <class S, class Context, class... Events>
auto handler_mistakes(List<Events...> /*events*/) {
    if constexpr (!HasMemberCalledOn<S>) {
        return List<>{};
    } else {
        using Misfits = decltype((
            List<>{} + ... + Keep<(!HasHandler<S, Context, Events> && MentionsEvent<S, Context, Events>), Events>{}));
        if constexpr (NotEmpty<Misfits>) {
            return misfit_for<S, Context, First<Misfits>>();
        } else {
            return If<!(HasHandler<S, Context, Events> || ...), WrongHandler, S>{};
        }
    }
}

}  // namespace detail

/// A handler with a wrong signature would never be called. This is for a user's own `static_assert`.
template <class S, class Context, class Events>
concept HandlersFit = !detail::NotEmpty<decltype(detail::handler_mistakes<S, Context>(Events{}))>;

template <class S, class Context>
concept HooksFit =
    detail::HookFits<S, Context, detail::enter_hook> && detail::HookFits<S, Context, detail::exit_hook> &&
    detail::HookFits<S, Context, detail::pause_hook> && detail::HookFits<S, Context, detail::resume_hook>;

/// A child with data but no `==` would inherit its parent's, and unequal machines would compare equal.
template <class S, class Parent>
concept ComparesItsData = std::is_same_v<typename decltype(detail::comparer_of<S, Parent>())::type, S> ||
                          !detail::AddsDataTo<S, typename decltype(detail::comparer_of<S, Parent>())::type>;

namespace detail {

/// Whether `Base` has a timeout, and `S` is timed again below it, which hides that timeout.
template <class Base, class S, class Context>
concept HidesTimeout =
    HasAge<Base> && HasTimeout<Base, Context> && !std::is_same_v<typename Base::Timed, typename S::Timed>;

/// Whether `Base` has a handler, hook or timeout that would never run in `S`. A handler or hook that `S` has too may
/// be called from there.
template <class Base, class S, class Chart, auto&... hooks, class... Events>
constexpr bool has_lost_code(List<Events...> /*events of Base*/) {
    return (!Handles<S, Events, Chart> || ...) || ((OwnsHook<Base, hooks> && !OwnsHook<S, hooks>) || ...) ||
           HidesTimeout<Base, S, typename Chart::Context>;
}

/// Converts to a class that stands between `S` and its listed parent, and has code that would never run. The
/// conversion is itself the refusal, because nothing else can learn the name of that class.
template <class S, class Chart>
struct UnlistedParent {
    template <AncestorOf<S> Base>
        requires(!std::is_base_of_v<Base, typename Hierarchy<Chart>::template Parent<S>> &&
                 !contains<Base>(typename Chart::States{}) &&
                 has_lost_code<Base, S, Chart, enter_hook, exit_hook, pause_hook, resume_hook>(EventsOf<Base, Chart>{}))
    operator Base() const {
        ParentNotListed<Base, S>::refuse();
        return {};
    }

    /// Taking the function's address has it compiled, and the conversion above with it.
    static constexpr void refuse() { static_cast<void>(&build_from<S, UnlistedParent>); }
};

template <class S, class Chart>
auto timer_mistakes() {
    using Context = typename Chart::Context;
    constexpr bool hears_time_up = OwnsHandler<S, Context, TimeUp>;
    if constexpr (!OwnsAge<S, Chart>) {
        constexpr bool has_timeout = requires {
            requires HasTimeout<S, Context> && OwnsTimeout<S, typename Hierarchy<Chart>::template Parent<S>>;
        };
        return If<has_timeout || hears_time_up, TimerWithoutAge, S>{};
    } else if constexpr (!requires { requires contains<typename Chart::Clock>(typename Chart::Events{}); }) {
        return List<NoClock<S>>{};
    } else if constexpr (!std::is_arithmetic_v<decltype(age_of(std::declval<const S&>()))> ||
                         !std::is_arithmetic_v<decltype(elapsed_in(std::declval<typename Chart::Clock>()))>) {
        return List<TimeIsNoNumber<S>>{};
    } else if constexpr (std::is_integral_v<decltype(age_of(std::declval<const S&>()))> &&
                         !std::is_integral_v<decltype(elapsed_in(std::declval<typename Chart::Clock>()))>) {
        return List<AgeCannotHoldElapsed<S>>{};
    } else if constexpr (HasTimeout<S, Context>) {
        return If<std::is_same_v<TimeoutTarget<S, Context>, Nothing> != hears_time_up, TimeUpWithoutTimeout, S>{};
    } else if constexpr (!requires { requires std::is_same_v<decltype(S::timeout), const Nothing>; }) {
        return List<WrongTimeout<S>>{};
    } else {
        return If<hears_time_up, TimeUpWithoutTimeout, S>{};
    }
}

/// The name is the hint that a compiler prints for `reset()` on a chart that lacks `can_reset = true`.
/// `requires { requires X; }` is true if X both compiles and is true.
template <class Chart>
inline constexpr bool chart_says_can_reset = requires { requires Chart::can_reset; };

enum class MachineKind : std::uint8_t { machine, pushdown };

/// Each public function finds the mistakes that one use of a machine can show. None is called: `passes` reads its type.
template <class Chart, MachineKind kind>
class Checks {
    using Tree = Hierarchy<Chart>;
    using Context = typename Chart::Context;
    using States = typename Tree::States;
    using Events = typename Chart::Events;
    static constexpr bool is_stack = kind == MachineKind::pushdown;

    template <class S, auto& hook>
    static auto in_posts() {
        if constexpr (Posts<S, hook>) {
            using Event = First<decltype(posted_by(hook(Tag<S>{})))>;
            return decltype(If<is_stack, PostInPushdown, S>{} +
                            If<!contains<Event>(Events{}), EventNotListed, Event, S>{}){};
        } else {
            return List<>{};
        }
    }

    template <class Source, Way... way, class... Cargo>
    static auto in_steps(List<Step<way, Cargo>...> /*steps*/) {
        return decltype((List<>{} + ... + in_step<Source, way, Cargo>())){};
    }

    template <class Event, class... Asked>
    static auto in_handlers(List<Asked...> /*states*/) {
        return decltype((List<>{} + ... + in_steps<Asked>(StepsOf<Asked, HandledAs<Asked, Event, Chart>, Chart>{}))){};
    }

    template <class S>
    static auto in_timer() {
        using Mistakes = decltype(timer_mistakes<S, Chart>());
        if constexpr (!NotEmpty<Mistakes> && HasTimer<S, Chart>) {
            return in_steps<S>(TimerSteps<S, Context>{});
        } else {
            return Mistakes{};
        }
    }

    /// A state that owns something may have no `==` to offer. It is asked for one only if machines are compared.
    template <class S, bool is_compared>
    static auto in_equality() {
        constexpr bool compares_all = ComparesItsData<S, typename Tree::template Parent<S>>;
        if constexpr (!AncestorOf<State, S>) {
            return List<NotAState<S>>{};
        } else if constexpr (std::is_trivially_copyable_v<S> && !compares_all) {
            return List<DataWithoutEquality<S>>{};
        } else if constexpr (is_compared) {
            return If<!compares_all || !std::equality_comparable<S>, NotComparable, S>{};
        } else {
            return List<>{};
        }
    }

    template <class S>
    static auto in_state() {
        if constexpr (!AncestorOf<State, S> || !std::is_convertible_v<S*, State*>) {
            return List<NotAState<S>>{};
        } else if constexpr (!std::is_aggregate_v<S>) {
            return List<NotAnAggregate<S>>{};
        } else {
            constexpr bool posts_from_stack_hook = is_stack && (Posts<S, pause_hook> || Posts<S, resume_hook>);
            constexpr bool is_misspelt = HasMisspeltHook<S, Context> || (is_stack && HasMisspeltStackHook<S, Context>);
            return decltype(If<(Family<S, States>::times_listed > 1), ListedTwice, S>{} +
                            If<HasBaseFor<S, UnlistedParent<S, Chart>>, UnlistedParent, S, Chart>{} +
                            handler_mistakes<S, Context>(decltype(Events{} + List<TimeUp>{}){}) +
                            If<!HooksFit<S, Context>, WrongHook, S>{} + If<is_misspelt, MisspeltHook, S>{} +
                            in_posts<S, enter_hook>() + in_posts<S, exit_hook>() +
                            If<posts_from_stack_hook, PostInPushdown, S>{} + in_timer<S>() + in_equality<S, false>()){};
        }
    }

    template <class... All>
    static auto in_states(List<All...> /*states*/) {
        return decltype((in_state<All>() + ...)){};
    }

    template <class... All>
    static auto in_remembered(List<All...> /*parents*/) {
        return decltype((List<>{} + ... +
                         If<(!contains<All>(States{}) || Tree::template is_leaf<All>), RememberedIsNoParent, All>{})){};
    }

public:
    static auto in_chart() {
        constexpr bool has_name = requires { Chart::name; };
        constexpr bool lacks_depth = is_stack && !requires { Chart::depth; };
        constexpr bool has_wrong_observer = !Observer<Context> && MentionsReports<Context>;
        return decltype(If<!has_name, ChartWithoutName, Chart>{} + If<lacks_depth, ChartWithoutDepth, Chart>{} +
                        If<has_wrong_observer, WrongObserver, Context>{} +
                        in_remembered(typename RememberedIn<Chart>::type{}) + in_states(States{})){};
    }

    template <class... All>
    static auto in_comparing(List<All...> /*states*/) {
        return decltype((in_equality<All, true>() + ...)){};
    }

    /// Includes the steps that the handlers for `Event` declare. Two charts may share a state and list only the
    /// targets of the events that each is sent.
    template <class Event>
    static auto in_event() {
        if constexpr (!contains<Event>(Events{})) {
            return List<EventNotListed<Event, Chart>>{};
        } else if constexpr (!std::is_copy_constructible_v<Event>) {
            return List<EventNotCopyable<Event>>{};
        } else {
            return in_handlers<Event>(typename Route<Chart, Event, false>::Asked{});
        }
    }

    template <class Source, Way way, class Cargo>
    static auto in_step() {
        using Target = typename TargetParts<Cargo>::Named;
        if constexpr (is_stack == (way == Way::go)) {
            return List<std::conditional_t<is_stack, GoInPushdown<Source>, StackStepInMachine<Source>>>{};
        } else if constexpr (way == Way::pop || way == Way::unwind) {
            return If<!std::is_same_v<Cargo, Nothing> && !contains<Cargo>(Events{}), EventNotListed, Cargo, Chart>{};
        } else if constexpr (!contains<Target>(States{}) || (is_stack && !std::is_same_v<Target, Cargo>)) {
            return List<TargetNotListed<Cargo, Chart>>{};
        } else {
            return If<!std::is_same_v<Target, Cargo> && !IsRemembered<Target, Chart>, NotRemembered, Target, Chart>{};
        }
    }
};

}  // namespace detail
}  // namespace fsm

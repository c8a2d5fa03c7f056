// A hierarchical state machine, as a plain value: copying or destroying it runs no hooks.
#pragma once

#include <string>

// First, because a compiler lists every header on the way to an error.
#include "fsm/mistakes.hpp"

#include "fsm/checks.hpp"
#include "fsm/describe.hpp"
#include "fsm/turn.hpp"

namespace fsm {

/// The event that reports and edges name for `Machine::reset`.
struct Reset {};
template <>
inline constexpr std::string_view name_of<Reset> = "reset";

template <class Chart>
class Machine {
    using Tree = detail::Hierarchy<Chart>;
    using Checks = detail::Checks<Chart, detail::MachineKind::machine>;
    using ActiveLeaf = detail::ActiveLeaf<Chart>;
    using Initial = detail::First<typename Tree::Leaves>;
    using Kind = Report::Kind;
    template <class S>
    using Parent = typename Tree::template Parent<S>;
    template <class Event, class Turn>
    using Route = detail::Route<Chart, Event, Turn::is_observed>;
    template <class T>
    using Tag = detail::Tag<T>;

public:
    using Context = typename Chart::Context;
    using Events = typename Chart::Events;

    /// A machine is in its first leaf from the beginning. This runs the entry hooks on the way there.
    void start(Context& context) { start_observed(context, Nothing{}); }
    template <class Observer>
    void start_observed(Context& context, Observer&& observer) {
        start_from<List<Initial>>(ActiveLeaf(std::in_place), context, std::forward<Observer>(observer));
    }

    /// Starts in `state`, with its data.
    template <std::derived_from<State> S>
    void start_in(Context& context, S state) {
        if constexpr (detail::passes<decltype(Checks::template in_step<S, Way::go, S>())>) {
            ActiveLeaf first;
            first.put(Tree::leaf_from(std::move(state)));
            start_from<List<typename Tree::template FirstLeaf<S>>>(std::move(first), context, Nothing{});
        }
    }

    /// Starts in the state that has this name or path. `load` may fill in the leaf's data before any hook runs.
    /// Returns false, and does nothing, unless exactly one state has that name.
    template <class Load = detail::LoadNothing>
    [[nodiscard]] bool start_in(Context& context, std::string_view name, Load load = {}) {
        ActiveLeaf first = ActiveLeaf::called(name);
        if (first.is_empty()) return false;
        first.visit(load);
        start_from<typename Tree::Leaves>(std::move(first), context, Nothing{});
        return true;
    }
    static bool has_state(std::string_view name) { return !ActiveLeaf::called(name).is_empty(); }

    /// Runs every exit hook. Until it is started again, the machine is in no state and hears nothing.
    void stop(Context& context) {
        take_turn(context, Nothing{}, [&](auto turn) {
            busy_.set();
            detail::FirstException thrown;
            leaf_.visit([&](auto& leaf) { exit<State>(leaf, turn, thrown); });
            leaf_.clear();
            thrown.rethrow();
            return handled;
        });
    }
    bool is_stopped() const { return leaf_.is_empty(); }

    /// Offers the event to the active leaf, then to each of its ancestors. `observer` gets the reports of this call.
    template <class Event, class... Observer>
    Outcome dispatch(Context& context, const Event& event, [[maybe_unused]] Observer&&... observer) {
        if constexpr (detail::passes<decltype(Checks::template in_event<Event>())>) {
            return take_turn(context, detail::guest_among(observer...),
                             [&](auto turn) { return deliver(event, turn); });
        } else {
            return unhandled;
        }
    }

    /// Back to the initial state, from any other. The chart has to declare it, so that its edges are drawn.
    void reset(Context& context)
        requires detail::chart_says_can_reset<Chart>
    {
        reset_observed(context, Nothing{});
    }
    template <class Observer>
        requires detail::chart_says_can_reset<Chart>
    void reset_observed(Context& context, Observer&& observer) {
        if (is<Initial>()) return;
        take_turn(context, std::forward<Observer>(observer), [&](auto turn) {
            busy_.set();
            leaf_.visit([&](auto& leaf) { go_to_initial(leaf, turn); });
            return handled;
        });
    }

    /// The active state `S`, leaf or parent, or null.
    template <class S>
    const S* get_if() const {
        return leaf_.template get_if<S>();
    }

    template <class... AnyOf>
    bool is() const {
        return (leaf_.holds_any(typename Tree::template LeavesOf<AnyOf>{}) || ...);
    }

    /// Whether the state that `answer` goes to is active already.
    template <class... Targets>
    bool is_at(const To<Targets...>& answer) const {
        return ((std::holds_alternative<Step<Way::go, Targets>>(answer.step) && is<Targets>()) || ...);
    }

    /// Calls `visitor` with the active leaf.
    template <class Visitor>
    void visit(Visitor visitor) const {
        leaf_.visit(visitor);
    }

    std::string_view leaf_name() const { return leaf_.name(); }
    /// Such as "OnGround/Run".
    std::string path() const { return leaf_.path(); }
    /// The age of the innermost active state that is Timed, or 0.
    auto age() const { return leaf_.age(); }

    /// The path of the leaf that `DeepHistory<S>` leads to, for a save.
    template <class S>
    std::string history_of() const {
        std::string found;
        if constexpr (detail::passes<decltype(Checks::template in_step<S, Way::go, DeepHistory<S>>())>) {
            last_leaves_.template visit<S>(
                [&]<class Leaf>(Tag<Leaf>) { found = ActiveLeaf::template path_of<Leaf>(); });
        }
        return found;
    }
    /// Loads it, after `start_in`. Returns false, and does nothing, unless `name` is of a state inside `S`.
    template <class S>
    [[nodiscard]] bool set_history_of(std::string_view name) {
        if constexpr (detail::passes<decltype(Checks::template in_step<S, Way::go, DeepHistory<S>>())>) {
            return last_leaves_.template record<S>(ActiveLeaf::called(name));
        }
        return false;
    }

    static ChartInfo describe() {
        ChartInfo info = detail::describe<Chart>();
        if constexpr (detail::chart_says_can_reset<Chart>) {
            for (const StateInfo& state : info.states) {
                if (!state.parent.empty() || state.name == name_of<Initial>) continue;
                info.edges.push_back({state.name, name_of<Reset>, name_of<Initial>});
            }
        }
        return info;
    }

    bool operator==(const Machine& other) const {
        if constexpr (detail::passes<decltype(Checks::in_comparing(typename Chart::States{}))>) {
            return leaf_ == other.leaf_ && last_leaves_ == other.last_leaves_;
        } else {
            return false;
        }
    }

private:
    // `report` and `run_hook` do nothing where there is no observer or hook. The `if constexpr` before some of their
    // calls only saves compile time.

    /// Does `work`, and then delivers whatever its hooks posted.
    template <class Observer, class Work>
    Outcome take_turn(Context& context, Observer&& observer, Work work) {
        if constexpr (detail::passes<decltype(Checks::in_chart())>) {
            const detail::BusyGuard<Chart> guard(busy_);
            detail::PostedEvents<Chart> posted;
            const detail::Turn<Chart, Observer> turn{context, observer, posted};
            const Outcome outcome = work(turn);
            posted.deliver_all([&]<class Event>(const Event& event) {
                if constexpr (detail::passes<decltype(Checks::template in_event<Event>())>) deliver(event, turn);
            });
            return outcome;
        } else {
            return unhandled;
        }
    }

    /// `Leaves` lists what `first` may be, so that no code is made for the others.
    template <class Leaves, class Observer>
    void start_from(ActiveLeaf first, Context& context, Observer&& observer) {
        take_turn(context, std::forward<Observer>(observer), [&](auto turn) {
            busy_.set();
            leaf_ = std::move(first);
            last_leaves_ = {};
            detail::FirstException thrown;
            leaf_.visit(Leaves{}, [&](auto& leaf) { enter<State>(leaf, turn, thrown); });
            thrown.rethrow();
            return handled;
        });
    }

    template <class Event, class Turn>
    Outcome deliver(const Event& event, Turn turn) {
        if constexpr (detail::IsClock<Event, Chart>) leaf_.grow_older(event);
        Outcome outcome;
        offer(typename Route<Event, Turn>::Leaves{}, leaf_.index(), event, turn, outcome);
        if constexpr (detail::IsClock<Event, Chart>) {
            busy_.set();
            leaf_.visit(typename ActiveLeaf::TimedLeaves{},
                        [&]<class Leaf>(Leaf& leaf) { run_timers<Leaf>(leaf, turn); });
        }
        return outcome;
    }

    /// This is `leaf_.visit` written out, since a lambda for each leaf and event is slow to compile and to run. With
    /// nothing before the first comparison, GCC makes one jump table of them all.
    template <class... Leaves, class Event, class Turn>
    void offer(List<Leaves...> /*leaves*/, [[maybe_unused]] std::size_t active, [[maybe_unused]] const Event& event,
               [[maybe_unused]] Turn turn, [[maybe_unused]] Outcome& outcome) {
        (void)((active == ActiveLeaf::template index_for<Leaves> &&
                (bubble<typename Route<Event, Turn>::template From<Leaves>>(leaf_.template get<Leaves>(), event, turn,
                                                                            outcome),
                 true)) ||
               ...);
    }

    /// Asks `S`, which is the leaf or one of its ancestors, and then each state above it until one consumes the event.
    template <class S, class Leaf, class Event, class Turn>
    void bubble(Leaf& leaf, const Event& event, Turn turn, Outcome& outcome) {
        busy_.set();
        if constexpr (Turn::is_observed) turn.template report<Kind::asked, S, Event>();
        if constexpr (detail::Handles<S, Event, Chart>) {
            using Declared = detail::HandledAs<S, Event, Chart>;
            auto answer = (leaf.*detail::handler_of<S, Context, Declared>)(turn.context, event);
            if (answer.outcome.is_consumed()) {
                if constexpr (Turn::is_observed) turn.template report_answer<S, Event>(answer.outcome);
                outcome = detail::signed_by(answer.outcome, name_of<S>);
                using Steps = typename decltype(answer)::Steps;
                if constexpr (detail::NotEmpty<Steps>) follow<S, Declared>(Steps{}, answer, leaf, turn);
                return;
            }
        }
        using Next = typename Route<Event, Turn>::template From<Parent<S>>;
        if constexpr (!std::is_same_v<Next, State>) bubble<Next>(leaf, event, turn, outcome);
    }

    /// Runs the timers of the ancestors of `S` and then its own, until one makes a transition. Says whether one did.
    template <class S, class Leaf, class Turn>
    bool run_timers(Leaf& leaf, Turn turn) {
        if constexpr (!std::is_same_v<Parent<S>, State>) {
            if (run_timers<Parent<S>>(leaf, turn)) return true;
        }
        if constexpr (detail::HasTimer<S, Chart>) {
            if (!detail::is_time_up<S>(leaf, turn.context)) return false;
            turn.template report<Kind::asked, S, TimeUp>();
            auto answer = detail::answer_time_up<S>(leaf, turn.context);
            if (!answer.outcome.is_consumed()) return false;
            turn.template report_answer<S, TimeUp>(answer.outcome);
            using Steps = typename decltype(answer)::Steps;
            if constexpr (detail::NotEmpty<Steps>) follow<S, TimeUp>(Steps{}, answer, leaf, turn);
            leaf_.template restart_timer<S>();
            return answer.has_step();
        }
        return false;
    }

    /// Finds the step that `Source` chose among those that its handler declares, and takes it.
    template <class Source, class Event, class Target, class... Others, class Answer, class Leaf, class Turn>
    void follow(List<Step<Way::go, Target>, Others...> /*steps*/, Answer& answer, Leaf& leaf, Turn turn) {
        if (!answer.template holds<Step<Way::go, Target>>()) {
            if constexpr (sizeof...(Others) > 0) follow<Source, Event>(List<Others...>{}, answer, leaf, turn);
        } else {
            if constexpr (Turn::is_observed) turn.template report<Kind::transition, Source, Event, Target>();
            if constexpr (detail::TargetParts<Target>::history == HistoryKind::none) {
                change<typename Tree::template Domain<Source, Target>>(
                    leaf, detail::take_cargo<Way::go, Target>(answer), turn);
            } else {
                go_to_history<Source, detail::TargetParts<Target>>(leaf, turn);
            }
        }
    }

    template <class Source, class Parts, class Leaf, class Turn>
    void go_to_history(Leaf& leaf, Turn turn) {
        using Owner = typename Parts::Named;
        // If this very transition leaves the parent, its history is where it is now.
        if constexpr (detail::AncestorOf<Source, Owner>) last_leaves_.template record<Owner>(leaf_);
        last_leaves_.template visit<Owner>([&]<class Last>(Tag<Last>) {
            using Child = typename Tree::template ChildTowards<Owner, Last>;
            using Target = std::conditional_t<Parts::history == HistoryKind::deep, Last, Child>;
            change<typename Tree::template Domain<Source, Target>>(leaf, Target{}, turn);
        });
    }

    /// Not a lambda in `reset`, where GCC 12 crashes on an initial state that owns something.
    template <class Leaf, class Turn>
    void go_to_initial(Leaf& leaf, Turn turn) {
        using Outermost = typename Tree::template ChildTowards<State, Leaf>;
        turn.template report<Kind::transition, Outermost, Reset, Initial>();
        change<State>(leaf, Initial{}, turn);
    }

    /// Exits and enters the states inside `Staying`, which stays active.
    template <class Staying, class Leaf, class Target, class Turn>
    void change(Leaf& leaf, Target target, Turn turn) {
        auto next = Tree::leaf_from(std::move(target));
        detail::FirstException thrown;
        exit<Staying>(leaf, turn, thrown);
        // The states that stay active live inside the old leaf, so their data moves to the new one.
        if constexpr (!std::is_empty_v<Staying>) static_cast<Staying&>(next) = static_cast<Staying&&>(leaf);
        enter<Staying>(leaf_.put(std::move(next)), turn, thrown);
        thrown.rethrow();
    }

    /// From the leaf outwards, stopping short of `Staying`.
    template <class Staying, class S, class Turn>
    void exit(S& state, Turn turn, detail::FirstException& thrown) {
        if constexpr (detail::IsRemembered<S, Chart>) last_leaves_.template record<S>(leaf_);
        if constexpr (Turn::is_observed) turn.template report<Kind::exited, S>();
        if constexpr (detail::OwnsHook<S, detail::exit_hook>) turn.template run_hook<detail::exit_hook>(state, thrown);
        if constexpr (!std::is_same_v<Parent<S>, Staying>) exit<Staying, Parent<S>>(state, turn, thrown);
    }

    /// From just inside `Staying` to the leaf.
    template <class Staying, class S, class Turn>
    static void enter(S& state, Turn turn, detail::FirstException& thrown) {
        if constexpr (!std::is_same_v<Parent<S>, Staying>) enter<Staying, Parent<S>>(state, turn, thrown);
        if constexpr (Turn::is_observed) turn.template report<Kind::entered, S>();
        if constexpr (detail::OwnsHook<S, detail::enter_hook>)
            turn.template run_hook<detail::enter_hook>(state, thrown);
    }

    detail::Busy busy_;
    ActiveLeaf leaf_{std::in_place};
    [[no_unique_address]] detail::LastLeaves<Chart> last_leaves_;
};

}  // namespace fsm

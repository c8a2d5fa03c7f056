// A stack of states. As a pushdown automaton it remembers where to go back to; as a responsibility stack it offers an
// input from the top down. Its chart is a machine's, with a `depth`: the most states that it can hold.
#pragma once

#include <array>
#include <initializer_list>

// First, because a compiler lists every header on the way to an error.
#include "fsm/mistakes.hpp"

#include "fsm/checks.hpp"
#include "fsm/describe.hpp"
#include "fsm/stack_steps.hpp"
#include "fsm/turn.hpp"

namespace fsm {

template <class Chart>
class Pushdown {
    using Tree = detail::Hierarchy<Chart>;
    using Checks = detail::Checks<Chart, detail::MachineKind::pushdown>;
    using ActiveLeaf = detail::ActiveLeaf<Chart>;
    using Kind = Report::Kind;
    template <class S>
    using Parent = typename Tree::template Parent<S>;
    template <class Event, class Turn>
    using Route = detail::Route<Chart, Event, Turn::is_observed>;
    static constexpr std::size_t depth = detail::depth_of<Chart>;

public:
    using Context = typename Chart::Context;
    using Events = typename Chart::Events;

    /// Holds the chart's first leaf, or `bottom`. No hook runs until `start`.
    Pushdown() = default;
    template <std::derived_from<State> S>
    explicit Pushdown(S bottom) : stack_{} {
        if constexpr (detail::passes<decltype(Checks::template in_step<S, Way::push, S>())>) {
            stack_[0].put(Tree::leaf_from(std::move(bottom)));
        }
    }

    /// Runs the entry hooks of the state that it holds. After `stop`, that is the chart's first leaf.
    void start(Context& context) { start_observed(context, Nothing{}); }
    template <class Observer>
    void start_observed(Context& context, Observer&& observer) {
        take_turn(context, std::forward<Observer>(observer), [&](auto turn) {
            if (is_stopped()) {
                stack_[0] = ActiveLeaf(std::in_place);
                size_ = 1;
            }
            detail::FirstException thrown;
            announce<Kind::entered, detail::enter_hook>(turn, thrown);
            thrown.rethrow();
            return handled;
        });
    }

    /// Starts with the states that have these names, pushed from the bottom up. `load(level, state)` may fill in
    /// their data before any hook runs. Returns false, and does nothing, if a name is unknown or they do not fit.
    template <class Names = std::initializer_list<std::string_view>, class Load = detail::LoadNothing>
    [[nodiscard]] bool start_in(Context& context, const Names& names, Load load = {}) {
        std::array<ActiveLeaf, depth> states;
        std::size_t count = 0;
        for (const std::string_view name : names) {
            if (count == depth || (states[count] = ActiveLeaf::called(name)).is_empty()) return false;
            states[count].visit([&](auto& state) { load(count, state); });
            ++count;
        }
        if (count == 0) return false;
        take_turn(context, Nothing{}, [&](auto turn) {
            while (size_ > 0) stack_[--size_].clear();
            detail::FirstException thrown;
            for (std::size_t level = 0; level < count; ++level) {
                if (level > 0) announce<Kind::paused, detail::pause_hook>(turn, thrown);
                open(std::move(states[level]), turn, thrown);
            }
            thrown.rethrow();
            return handled;
        });
        return true;
    }

    /// Closes every state, from the top down. Until it is started again, the stack is empty and hears nothing.
    void stop(Context& context) {
        take_turn(context, Nothing{}, [&](auto turn) {
            detail::FirstException thrown;
            close_down_to(0, turn, thrown);
            thrown.rethrow();
            return handled;
        });
    }
    /// Moving a stack whose states own things empties its levels but leaves `size_`, so the bottom is what counts.
    bool is_stopped() const { return stack_[0].is_empty(); }

    /// Only the top state hears it. `observer` gets the reports of this call.
    template <class Event, class... Observer>
    Outcome update(Context& context, const Event& event, Observer&&... observer) {
        return deliver(1, context, event, detail::guest_among(observer...));
    }

    /// From the top down, until a state takes or refuses it. If none does it is dropped.
    template <class Event, class... Observer>
    Outcome offer(Context& context, const Event& event, Observer&&... observer) {
        return deliver(size_, context, event, detail::guest_among(observer...));
    }

    std::size_t size() const { return is_stopped() ? 0 : size_; }

    /// Calls `visitor` with the state at `level`; 0 is the bottom. Above the top there is none.
    template <class Visitor>
    void visit(std::size_t level, Visitor visitor) const {
        stack_.at(level).visit(visitor);
    }

    std::string_view name_at(std::size_t level) const { return stack_.at(level).name(); }
    std::string_view top_name() const { return top().name(); }
    /// The age of the top state, if it is Timed, or 0. A state does not age while it is covered.
    auto age() const { return top().age(); }

    /// The state at `level` if it is, or inherits, `S`; else null.
    template <class S>
    const S* get_if(std::size_t level) const {
        return stack_.at(level).template get_if<S>();
    }
    template <class S>
    const S* top_if() const {
        return top().template get_if<S>();
    }
    template <class S>
    bool top_is() const {
        return top_if<S>() != nullptr;
    }

    static ChartInfo describe() { return detail::describe<Chart>(); }

    bool operator==(const Pushdown& other) const {
        if constexpr (detail::passes<decltype(Checks::in_comparing(typename Chart::States{}))>) {
            return stack_ == other.stack_;
        } else {
            return false;
        }
    }

private:
    /// Of a stopped stack, this is the empty bottom.
    const ActiveLeaf& top() const { return stack_[size_ > 0 ? size_ - 1 : 0]; }

    template <class Observer, class Work>
    Outcome take_turn(Context& context, Observer&& observer, Work work) {
        if constexpr (detail::passes<decltype(Checks::in_chart())>) {
            const detail::BusyGuard<Chart> guard(busy_);
            busy_.set();
            return work(detail::Turn<Chart, Observer>{context, observer, {}});
        } else {
            return unhandled;
        }
    }

    template <class Event, class Observer>
    Outcome deliver(std::size_t reach, Context& context, const Event& event, Observer&& observer) {
        if constexpr (detail::passes<decltype(Checks::template in_event<Event>())>) {
            return take_turn(context, std::forward<Observer>(observer),
                             [&](auto turn) { return ask_down(reach, event, turn); });
        } else {
            return unhandled;
        }
    }

    /// Asks at most `reach` states, from the top down.
    template <class Event, class Turn>
    Outcome ask_down(std::size_t reach, const Event& event, Turn turn) {
        if (size_ == 0) return unhandled;
        const std::size_t top_level = size_ - 1;
        if constexpr (detail::IsClock<Event, Chart>) stack_[top_level].grow_older(event);
        Outcome outcome;
        for (std::size_t asked = 0; asked < reach && !outcome.is_consumed(); ++asked) {
            outcome = ask(top_level - asked, event, turn);
        }
        if constexpr (detail::IsClock<Event, Chart>) {
            if (size_ - 1 != top_level) return outcome;
            stack_[top_level].visit(typename ActiveLeaf::TimedLeaves{},
                                    [&]<class Leaf>(Leaf& leaf) { run_timers<Leaf>(leaf, turn); });
        }
        return outcome;
    }

    /// It checks the event too, because the result of a pop comes straight here.
    template <class Event, class Turn>
    Outcome ask(std::size_t level, const Event& event, Turn turn) {
        Outcome outcome;
        if constexpr (detail::passes<decltype(Checks::template in_event<Event>())>) {
            stack_[level].visit(typename Route<Event, Turn>::Leaves{}, [&]<class Leaf>(Leaf& leaf) {
                // Parents only share code here, so a route names just the states on the stack.
                turn.template report<Kind::asked, Leaf, Event>();
                outcome = bubble<Leaf>(leaf, level, event, turn);
            });
        }
        return outcome;
    }

    /// As a Machine's, except that the parents are asked in silence and that a step changes the stack.
    template <class S, class Leaf, class Event, class Turn>
    Outcome bubble(Leaf& leaf, std::size_t level, const Event& event, Turn turn) {
        if constexpr (detail::Handles<S, Event, Chart>) {
            using Declared = detail::HandledAs<S, Event, Chart>;
            auto answer = (leaf.*detail::handler_of<S, Context, Declared>)(turn.context, event);
            if (answer.outcome.is_consumed()) return apply<S, Leaf, Event, Declared>(answer, level, turn);
        }
        if constexpr (std::is_same_v<Parent<S>, State>) {
            return unhandled;
        } else {
            return bubble<Parent<S>>(leaf, level, event, turn);
        }
    }

    /// As a Machine's, for the top state.
    template <class S, class Leaf, class Turn>
    bool run_timers(Leaf& leaf, Turn turn) {
        if constexpr (!std::is_same_v<Parent<S>, State>) {
            if (run_timers<Parent<S>>(leaf, turn)) return true;
        }
        if constexpr (detail::HasTimer<S, Chart>) {
            if (!detail::is_time_up<S>(leaf, turn.context)) return false;
            turn.template report<Kind::asked, Leaf, TimeUp>();
            auto answer = detail::answer_time_up<S>(leaf, turn.context);
            if (!answer.outcome.is_consumed()) return false;
            const std::size_t level = size_ - 1;
            apply<S, Leaf, TimeUp, TimeUp>(answer, level, turn);
            stack_[level].template restart_timer<S>();
            return answer.has_step();
        }
        return false;
    }

    /// Carries out what `Source` answered to `Event` for `Leaf`, with its handler for `Declared`.
    template <class Source, class Leaf, class Event, class Declared, class Answer, class Turn>
    Outcome apply(Answer& answer, std::size_t level, Turn turn) {
        Outcome outcome = answer.outcome;
        const auto report_answer = [&] { turn.template report_answer<Leaf, Event>(outcome); };
        if (!answer.has_step()) report_answer();
        detail::for_each(typename Answer::Steps{}, [&]<Way way, class Cargo>(detail::Tag<Step<way, Cargo>>) {
            if (!answer.template holds<Step<way, Cargo>>()) return;
            const Outcome limit = check_limits(way, level);
            if (limit.is_refused() || !outcome.is_refused()) outcome = limit;
            report_answer();
            if (limit.is_refused()) return;
            turn.template report<Kind::transition, Source, Declared, Cargo, way>();
            change<way>(detail::take_cargo<way, Cargo>(answer), level, turn);
        });
        return detail::signed_by(outcome, name_of<Leaf>);
    }

    Outcome check_limits(Way way, std::size_t level) const {
        if (way == Way::pop && level == 0) return refuse(StackLimit::last_state);
        if (way == Way::push && size_ == depth) return refuse(StackLimit::full);
        return handled;
    }

    template <Way way, class Cargo, class Turn>
    void change(Cargo cargo, std::size_t level, Turn turn) {
        detail::FirstException thrown;
        if constexpr (way == Way::push || way == Way::replace) {
            ActiveLeaf next;
            next.put(Tree::leaf_from(std::move(cargo)));
            if (way == Way::push) announce<Kind::paused, detail::pause_hook>(turn, thrown);
            if (way == Way::replace) close_down_to(level, turn, thrown);
            open(std::move(next), turn, thrown);
        } else if (size_ > 1) {
            close_down_to(way == Way::pop ? level : 1, turn, thrown);
            announce<Kind::resumed, detail::resume_hook>(turn, thrown);
        }
        thrown.rethrow();
        if constexpr (way == Way::pop && !std::is_same_v<Cargo, Nothing>) ask(size_ - 1, cargo, turn);
    }

    template <class Turn>
    void open(ActiveLeaf state, Turn turn, detail::FirstException& thrown) {
        stack_[size_++] = std::move(state);
        announce<Kind::entered, detail::enter_hook>(turn, thrown);
    }

    template <class Turn>
    void close_down_to(std::size_t size, Turn turn, detail::FirstException& thrown) {
        while (size_ > size) {
            announce<Kind::exited, detail::exit_hook>(turn, thrown);
            stack_[--size_].clear();
        }
    }

    /// Reports the top state and runs its hook, and its ancestors'.
    template <Kind kind, auto& hook, class Turn>
    void announce(Turn turn, detail::FirstException& thrown) {
        stack_[size_ - 1].visit([&]<class Leaf>(Leaf& leaf) {
            turn.template report<kind, Leaf>();
            run_hooks<hook, kind == Kind::exited || kind == Kind::paused>(leaf, turn, thrown);
        });
    }

    /// Inwards on arriving, and outwards on leaving.
    template <auto& hook, bool outwards, class S, class Turn>
    static void run_hooks(S& state, Turn turn, detail::FirstException& thrown) {
        if constexpr (!std::is_same_v<S, State>) {
            if (!outwards) run_hooks<hook, outwards, Parent<S>>(state, turn, thrown);
            turn.template run_hook<hook>(state, thrown);
            if (outwards) run_hooks<hook, outwards, Parent<S>>(state, turn, thrown);
        }
    }

    std::array<ActiveLeaf, depth> stack_{ActiveLeaf(std::in_place)};
    std::size_t size_ = 1;
    detail::Busy busy_;
};

}  // namespace fsm

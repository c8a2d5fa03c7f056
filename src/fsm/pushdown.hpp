// A stack of states. As a pushdown automaton it remembers where to go back to; as a responsibility stack it offers an
// input from the top down. Its chart is a machine's, with a `depth`: the most states that it can hold.
#pragma once

#include <array>

#include "fsm/hierarchy.hpp"
#include "fsm/run_to_completion.hpp"

namespace fsm {

/// Covers the top, which is paused.
template <class S>
using Push = Step<Way::push, S>;
template <class S>
inline constexpr Push<S> push{};

/// Takes the place of the state that answered. Whatever covered that state is closed first.
template <class S>
using Replace = Step<Way::replace, S>;
template <class S>
inline constexpr Replace<S> replace{};

/// Closes the state that answered, and whatever covered it. The one beneath resumes, and gets the result as an event.
template <class Result = std::monostate>
using Pop = Step<Way::pop, Result>;
inline constexpr Pop<> pop{};
template <class Result>
constexpr Pop<Result> pop_with(Result result) {
    return {result};
}

/// Closes everything but the bottom state.
using Unwind = Step<Way::unwind, std::monostate>;
inline constexpr Unwind unwind{};

/// The stack's own refusals. They are negative, to stay clear of the game's reasons.
enum class StackLimit : std::int8_t { last_state = -1, full = -2 };

template <class Chart>
class Pushdown {
    using Tree = detail::Hierarchy<Chart>;
    using AnyLeaf = typename Tree::AnyLeaf;

public:
    using Context = typename Chart::Context;

    /// Holds the chart's first leaf, or `bottom`. No hook runs until `start`.
    Pushdown() = default;
    template <std::derived_from<State> S>
    explicit Pushdown(const S& bottom) : stack_{bottom} {}

    void start(Context& context) {
        const detail::Turn turn(busy_, Chart::name);
        announce<Report::Kind::entered>(detail::enter_hook, context);
    }

    /// Only the top state hears it.
    template <class Event>
    Outcome update(Context& context, const Event& event) {
        const detail::Turn turn(busy_, Chart::name);
        return ask(size_ - 1, context, event);
    }

    /// From the top down, until a state takes or refuses it. If none does it is dropped.
    template <class Event>
    Outcome offer(Context& context, const Event& event) {
        const detail::Turn turn(busy_, Chart::name);
        for (std::size_t level = size_; level-- > 0;) {
            if (const Outcome outcome = ask(level, context, event); outcome.is_consumed()) return outcome;
        }
        return unhandled;
    }

    std::size_t size() const { return size_; }

    /// Calls `visitor` with the state at `level`; 0 is the bottom.
    template <class Visitor>
    void visit(std::size_t level, Visitor visitor) const {
        detail::visit(stack_.at(level), visitor);
    }

    std::string_view name_at(std::size_t level) const {
        std::string_view name;
        visit(level, [&]<class Leaf>(const Leaf&) { name = name_of<Leaf>; });
        return name;
    }
    std::string_view top_name() const { return name_at(size_ - 1); }

    /// The state at `level` if it is, or inherits, `S`; else null.
    template <class S>
    const S* get_if(std::size_t level) const {
        const S* found = nullptr;
        visit(level, [&]<class Leaf>([[maybe_unused]] const Leaf& leaf) {
            if constexpr (std::is_base_of_v<S, Leaf>) found = &leaf;
        });
        return found;
    }
    template <class S>
    const S* top_if() const {
        return get_if<S>(size_ - 1);
    }
    template <class S>
    bool top_is() const {
        return top_if<S>() != nullptr;
    }

    static ChartInfo describe() { return Tree::describe(); }

    bool operator==(const Pushdown&) const = default;

private:
    template <class Event>
    Outcome ask(std::size_t level, Context& context, const Event& event) {
        static_assert(detail::contains<Event>(typename Chart::Events{}), "this event is not in the chart's Events");
        static_assert(!detail::any_hook_posts(typename Chart::States{}), "a pushdown's hooks cannot post events");
        Tree::check();
        Outcome outcome;
        detail::visit(stack_.at(level), [&]<class Leaf>(Leaf& leaf) {
            // Parents only share code here, so a route names just the states on the stack.
            tell<Report::Kind::asked, Chart, Leaf, Event>(context);
            outcome = climb<Leaf>(leaf, level, context, event);
        });
        return outcome;
    }

    /// As a Machine's, except that the parents are asked in silence and that a step changes the stack.
    template <class S, class Leaf, class Event>
    Outcome climb(Leaf& leaf, std::size_t level, Context& context, const Event& event) {
        if constexpr (std::is_same_v<S, State>) {
            return unhandled;
        } else {
            if constexpr (Tree::template handles<S, Event>) {
                const auto answer = Tree::template call_handler<S>(leaf, context, event);
                if (answer.outcome.is_consumed()) return grant<S, Leaf, Event>(answer, level, context);
            }
            return climb<typename Tree::template Parent<S>>(leaf, level, context, event);
        }
    }

    template <class Source, class Leaf, class Event, class Answer>
    Outcome grant(const Answer& answer, std::size_t level, Context& context) {
        using Declared = typename Tree::template HandledAs<Source, Event>;
        Outcome outcome;
        detail::visit(answer.step, [&]<class Chosen>(const Chosen& step) {
            if constexpr (std::is_same_v<Chosen, std::monostate>) {
                outcome = Tree::template sign<Leaf, Event>(context, answer.outcome);
            } else {
                outcome = Tree::template sign<Leaf, Event>(context, permit(Chosen::way, level));
                if (outcome.is_handled()) follow<Source, Declared>(step, level, context);
            }
        });
        return outcome;
    }

    Outcome permit(Way way, std::size_t level) const {
        if (way == Way::pop && level == 0) return refuse(StackLimit::last_state);
        if (way == Way::push && size_ == Chart::depth) return refuse(StackLimit::full);
        return handled;
    }

    template <class Source, class Event, Way way, class Cargo>
    void follow(const Step<way, Cargo>& step, std::size_t level, Context& context) {
        static_assert(way != Way::go, "a pushdown's states push, replace, pop or unwind");
        tell<Report::Kind::transition, Chart, Source, Event, Cargo, way>(context);
        if constexpr (way == Way::push) {
            announce<Report::Kind::paused>(detail::pause_hook, context);
            open(step.cargo, context);
        } else if constexpr (way == Way::replace) {
            close_down_to(level, context);
            open(step.cargo, context);
        } else if (size_ > 1) {
            close_down_to(way == Way::pop ? level : 1, context);
            announce<Report::Kind::resumed>(detail::resume_hook, context);
            if constexpr (!std::is_same_v<Cargo, std::monostate>) ask(size_ - 1, context, step.cargo);
        }
    }

    void open(const AnyLeaf& state, Context& context) {
        stack_.at(size_++) = state;
        announce<Report::Kind::entered>(detail::enter_hook, context);
    }

    void close_down_to(std::size_t size, Context& context) {
        while (size_ > size) {
            announce<Report::Kind::exited>(detail::exit_hook, context);
            stack_.at(--size_) = AnyLeaf{};  // what was closed must not make equal stacks differ
        }
    }

    /// Reports the top state and runs its hook, and its ancestors': inwards on arriving, outwards on leaving.
    template <Report::Kind kind, class Hook>
    void announce(Hook hook, Context& context) {
        detail::visit(stack_.at(size_ - 1), [&]<class Leaf>(Leaf& leaf) {
            tell<kind, Chart, Leaf>(context);
            run_hooks(hook, kind == Report::Kind::exited || kind == Report::Kind::paused, leaf, context);
        });
    }

    template <class S, class Hook>
    static void run_hooks(Hook hook, bool outwards, S& state, Context& context) {
        if constexpr (!std::is_same_v<S, State>) {
            using Parent = typename Tree::template Parent<S>;
            if (!outwards) run_hooks<Parent>(hook, outwards, state, context);
            if constexpr (detail::OwnsHook<S, Hook>) (state.*hook(detail::Tag<S>{}))(context);
            if (outwards) run_hooks<Parent>(hook, outwards, state, context);
        }
    }

    std::array<AnyLeaf, Chart::depth> stack_{};
    std::size_t size_ = 1;
    bool busy_ = false;
};

}  // namespace fsm

// A hierarchical state machine, as a plain value: copying or destroying it runs no hooks.
#pragma once

#include <string>

#include "fsm/hierarchy.hpp"
#include "fsm/run_to_completion.hpp"

namespace fsm {

/// The event that reports and edges name for `Machine::reset`.
struct Reset {};
template <>
inline constexpr std::string_view name_of<Reset> = "reset";

template <class Chart>
class Machine {
    using Tree = detail::Hierarchy<Chart>;
    using Mailbox = detail::Mailbox<Chart>;
    using Leaves = typename Tree::template LeavesOf<State>;
    using Initial = typename Tree::template FirstLeaf<State>;
    template <class T>
    using Tag = detail::Tag<T>;

public:
    using Context = typename Chart::Context;
    using Events = typename Chart::Events;

    /// A machine is in its first leaf from the beginning. This runs the entry hooks on the way there.
    void start(Context& context) {
        take_turn(context, [&](Mailbox& mail) {
            enter<State>(leaf_.template emplace<Initial>(), context, mail);
            return handled;
        });
    }

    /// Offers the event to the active leaf, then to each of its ancestors.
    template <class Event>
    Outcome dispatch(Context& context, const Event& event) {
        static_assert(detail::contains<Event>(Events{}), "this event is not in the chart's Events");
        return take_turn(context, [&](Mailbox& mail) { return deliver(Leaves{}, context, event, mail); });
    }

    /// Back to the initial state, from any other. The chart has to declare it, so that its edges are drawn.
    void reset(Context& context)
        requires Chart::can_reset
    {
        if (is<Initial>()) return;
        take_turn(context, [&](Mailbox& mail) {
            detail::visit(leaf_, [&]<class Leaf>(Leaf& leaf) {
                using Outermost = typename decltype(detail::first(typename Tree::template Lineage<Leaf>{}))::type;
                tell<Report::Kind::transition, Chart, Outermost, Reset, Initial>(context);
                change<State>(leaf, Initial{}, context, mail);
            });
            return handled;
        });
    }

    /// The active state `S`, leaf or parent, or null.
    template <class S>
    const S* get_if() const {
        const S* found = nullptr;
        detail::visit(leaf_, [&]<class Leaf>([[maybe_unused]] const Leaf& leaf) {
            if constexpr (std::is_base_of_v<S, Leaf>) found = &leaf;
        });
        return found;
    }

    template <class... AnyOf>
    bool is() const {
        return ((get_if<AnyOf>() != nullptr) || ...);
    }

    /// Whether the state that `answer` goes to is active already.
    template <class... Targets>
    bool is_at(const To<Targets...>& answer) const {
        return ((std::holds_alternative<Step<Way::go, Targets>>(answer.step) && is<Targets>()) || ...);
    }

    /// Calls `visitor` with the active leaf.
    template <class Visitor>
    void visit(Visitor visitor) const {
        detail::visit(leaf_, visitor);
    }

    std::string_view leaf_name() const {
        std::string_view name;
        visit([&]<class Leaf>(const Leaf&) { name = name_of<Leaf>; });
        return name;
    }

    /// Such as "OnGround/Run".
    std::string path() const {
        std::string joined;
        visit([&]<class Leaf>(const Leaf&) {
            detail::for_each(typename Tree::template Lineage<Leaf>{},
                             [&]<class S>(Tag<S>) { joined.append(joined.empty() ? "" : "/").append(name_of<S>); });
        });
        return joined;
    }

    static ChartInfo describe() {
        ChartInfo info = Tree::describe();
        if constexpr (requires { requires Chart::can_reset; }) {
            for (const StateInfo& state : info.states) {
                if (!state.parent.empty() || state.name == name_of<Initial>) continue;
                info.edges.push_back({state.name, name_of<Reset>, name_of<Initial>});
            }
        }
        return info;
    }

    bool operator==(const Machine&) const = default;

private:
    template <class Work>
    Outcome take_turn(Context& context, Work work) {
        Tree::check();
        const detail::Turn turn(busy_, Chart::name);
        Mailbox mail;
        const Outcome outcome = work(mail);
        mail.deliver_all([&](const auto& event) { deliver(Leaves{}, context, event, mail); });
        return outcome;
    }

    /// The fold is `detail::visit` written out. Every tick comes this way, and should not pay for a lambda's captures.
    template <class... Leaf, class Event>
    Outcome deliver(List<Leaf...> /*leaves*/, Context& context, const Event& event, Mailbox& mail) {
        Outcome outcome;
        (void)((std::holds_alternative<Leaf>(leaf_) &&
                (outcome = climb<Leaf>(std::get<Leaf>(leaf_), context, event, mail), true)) ||
               ...);
        return outcome;
    }

    /// Asks `S`, which is the leaf or one of its ancestors, and then each state above it until one consumes the event.
    template <class S, class Leaf, class Event>
    Outcome climb(Leaf& leaf, Context& context, const Event& event, Mailbox& mail) {
        if constexpr (std::is_same_v<S, State>) {
            return unhandled;
        } else {
            tell<Report::Kind::asked, Chart, S, Event>(context);
            if constexpr (Tree::template handles<S, Event>) {
                const auto answer = Tree::template call_handler<S>(leaf, context, event);
                if (answer.outcome.is_consumed()) return grant<S, Event>(answer, leaf, context, mail);
            }
            return climb<typename Tree::template Parent<S>>(leaf, context, event, mail);
        }
    }

    template <class Source, class Event, class Answer, class Leaf>
    Outcome grant(const Answer& answer, Leaf& leaf, Context& context, Mailbox& mail) {
        using Declared = typename Tree::template HandledAs<Source, Event>;
        const Outcome outcome = Tree::template sign<Source, Event>(context, answer.outcome);
        detail::visit(answer.step, [&](const auto& step) { follow<Source, Declared>(leaf, step, context, mail); });
        return outcome;
    }

    /// The state that a transition stays inside: the nearest, from `Source` outwards, that contains `Target`.
    /// So a parent that goes to its own child stays active, and a state that goes to itself is exited and re-entered.
    template <class Source, class Target>
    static auto domain_of() {
        if constexpr (detail::AncestorOf<Source, Target>) {
            return Tag<Source>{};
        } else {
            return domain_of<typename Tree::template Parent<Source>, Target>();
        }
    }

    template <class Source, class Event, class Leaf>
    void follow(Leaf& /*leaf*/, std::monostate /*no_step*/, Context&, Mailbox&) {}

    template <class Source, class Event, class Leaf, class Target>
    void follow(Leaf& leaf, const Step<Way::go, Target>& step, Context& context, Mailbox& mail) {
        static_assert(detail::contains<Target>(typename Chart::States{}), "this target is not in the chart's States");
        tell<Report::Kind::transition, Chart, Source, Event, Target>(context);
        change<typename decltype(domain_of<Source, Target>())::type>(leaf, step.cargo, context, mail);
    }

    template <class Domain, class Leaf, class Target>
    void change(Leaf& leaf, const Target& target, Context& context, Mailbox& mail) {
        exit<Domain>(leaf, context, mail);
        using Next = typename Tree::template FirstLeaf<Target>;
        Next next{};
        static_cast<Target&>(next) = target;
        // The states that stay active live inside the old leaf, so their data moves to the new one.
        static_cast<Domain&>(next) = static_cast<const Domain&>(leaf);
        enter<Domain>(leaf_.template emplace<Next>(next), context, mail);
    }

    /// From the leaf outwards, stopping short of `Domain`.
    template <class Domain, class S>
    static void exit(S& state, Context& context, Mailbox& mail) {
        if constexpr (!std::is_same_v<S, Domain>) {
            tell<Report::Kind::exited, Chart, S>(context);
            run_hook(detail::exit_hook, state, context, mail);
            exit<Domain, typename Tree::template Parent<S>>(state, context, mail);
        }
    }

    /// From just inside `Domain` to the leaf.
    template <class Domain, class S>
    static void enter(S& state, Context& context, Mailbox& mail) {
        if constexpr (!std::is_same_v<S, Domain>) {
            enter<Domain, typename Tree::template Parent<S>>(state, context, mail);
            tell<Report::Kind::entered, Chart, S>(context);
            run_hook(detail::enter_hook, state, context, mail);
        }
    }

    template <class Hook, class S>
    static void run_hook(Hook hook, S& state, Context& context, Mailbox& mail) {
        if constexpr (detail::posts<S, Hook>()) {
            if (const auto event = (state.*hook(Tag<S>{}))(context)) mail.post(*event, name_of<S>);
        } else if constexpr (detail::OwnsHook<S, Hook>) {
            (state.*hook(Tag<S>{}))(context);
        }
    }

    typename Tree::AnyLeaf leaf_;
    bool busy_ = false;
};

}  // namespace fsm

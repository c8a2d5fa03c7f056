// What the library says about each mistake. checks.hpp finds them. The compiler prints the types that are at fault
// beside the message, as in `accepted<Alert>`.
#pragma once

namespace fsm::detail {

/// Always false, but not before the types are known: a plain `static_assert(false)` would fail in every program.
template <class... AtFault>
inline constexpr bool accepted = false;

/// A mistake is a type that can be passed round in silence. Calling its `refuse()` is the compile error.
#define FSM_MISTAKE(Name, message)                                                       \
    template <class... AtFault>                                                          \
    struct Name {                                                                        \
        static constexpr void refuse() { static_assert(accepted<AtFault...>, message); } \
    }

// clang-format off
FSM_MISTAKE(ChartWithoutName, "give this chart a name: `static constexpr std::string_view name = ...;`");
FSM_MISTAKE(ChartWithoutDepth, "give this pushdown's chart a depth: `static constexpr std::size_t depth = 4;`");
FSM_MISTAKE(WrongObserver, "this context's observe would never be called: make it `void observe(const fsm::Report&)`");

FSM_MISTAKE(NotAState, "a state inherits its parent, or else fsm::State: add one of them as its public base class");
FSM_MISTAKE(NotAnAggregate, "a state is a plain struct: remove its constructors, virtual functions and private data");
FSM_MISTAKE(ListedTwice, "this state is listed twice in the chart's States: remove one");
FSM_MISTAKE(ParentNotListed, "this parent's handlers, hooks or timeout would never run: add it to the chart's States");
FSM_MISTAKE(DataWithoutEquality, "a state with data needs its own operator==: add "
                                 "`bool operator==(const ThisState&) const = default;`, also to the types of its fields");
FSM_MISTAKE(NotComparable, "to compare machines, this state needs its own operator==, and one that works for its data");

FSM_MISTAKE(EventByReference, "a handler is given its event by value: remove the `&` from `on(Context&, Event)`");
FSM_MISTAKE(WrongHandler, "a handler is `To<...> on(Context&, Event)`, not const or static, for an event of the chart");
FSM_MISTAKE(WrongHook, "a hook is `void on_enter(Context&)`: one public function, not const, static or a template");
FSM_MISTAKE(MisspeltHook, "this hook would never run: spell it on_enter, on_exit, on_pause or on_resume");

FSM_MISTAKE(EventNotListed, "this event is not in the chart's Events: add it there");
FSM_MISTAKE(EventNotCopyable, "an event is copied to each state that is asked: share what it owns, as by a shared_ptr");
FSM_MISTAKE(TargetNotListed, "this target is not in the chart's States: add it there");
FSM_MISTAKE(TargetNotDefinedYet, "this target holds data and is not defined yet: only declare the handler in its "
                                 "struct, and write its body below all the states");
FSM_MISTAKE(StackStepInMachine, "only a pushdown can push, replace, pop or unwind: answer with go<...>");
FSM_MISTAKE(GoInPushdown, "a pushdown's states push, replace, pop or unwind: answer with replace<...> for go<...>");
FSM_MISTAKE(PostInPushdown, "a pushdown's hooks cannot post events: make this state's hook return void");

FSM_MISTAKE(NotRemembered, "to go to this state's history, list it in the chart: `using Remembered = fsm::List<...>;`");
FSM_MISTAKE(RememberedIsNoParent, "only a parent has a history: list it and its children in States, or take it out of "
                                  "Remembered");

FSM_MISTAKE(NoClock, "this state is timed, so its chart must name the event that is time, and list it in Events: "
                     "`using Clock = Tick;`");
FSM_MISTAKE(TimeIsNoNumber, "this state's age and the clock's `elapsed` must be plain numbers: use float for seconds");
FSM_MISTAKE(AgeCannotHoldElapsed, "this state's age would round the clock's `elapsed` down: inherit "
                                  "fsm::Timed<Parent, float>");
FSM_MISTAKE(TimerWithoutAge, "a state with a timeout needs an age of its own: inherit fsm::Timed<Parent> for Parent");
FSM_MISTAKE(WrongTimeout, "a timeout is `static constexpr After<Target> timeout = 30;` or "
                          "`After<Target> timeout(Context&)`");
FSM_MISTAKE(TimeUpWithoutTimeout, "`on(Context&, TimeUp)` and a timeout of type `After<>`, with no target, go "
                                  "together: give this state both or neither");
// clang-format on

#undef FSM_MISTAKE

}  // namespace fsm::detail

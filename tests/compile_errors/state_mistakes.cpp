// Compiles as it is. Each macro switches on one mistake in how states are written or listed.
#include <functional>

#include "fsm/concurrent.hpp"

struct Guard {
#if defined OBSERVER_BY_REFERENCE
    void observe(fsm::Report&) {}
#elif defined OBSERVER_OF_OUTCOMES
    void observe(fsm::Outcome) {}
#endif
};
struct Noise {};
struct Nudge {};
struct Whistle {};

struct Alert;
struct Alive : fsm::State {
#ifdef CAMEL_CASE_EXIT
    void onExit(Guard&) {}
#endif
};

struct Calm : Alive {
    fsm::To<Alert> on(Guard&, Noise) {
#ifdef CYCLE_THAT_PASSES_DATA
        return fsm::go<Alert>(3);
#else
        return fsm::go<Alert>;
#endif
    }
};

struct Dozing : Calm {
#ifdef HIDDEN_PARENT_NOT_LISTED
    fsm::Stay on(Guard&, Nudge) { return fsm::handled; }
#endif
};

#ifdef MIXIN_NOT_LISTED
struct Loud {
    void on_enter(Guard&) {}
};
struct Alert : Alive, Loud {
#else
struct Alert : Alive {
#endif
    fsm::Stay on(Guard&, Noise) { return fsm::handled; }
#if defined CAMEL_CASE_ENTER || defined MISTAKE_IN_A_REGION
    void onEnter(Guard&) {}
#elif defined CAMEL_CASE_HOOK_THAT_POSTS
    std::optional<Noise> onEnter(Guard&) { return {}; }
#elif defined CAMEL_CASE_CONST_HOOK
void onEnter(Guard&) const {}
#elif defined TEMPLATE_HOOK
void on_enter(auto&) {}
#elif defined EVENT_BY_CONST_REFERENCE
fsm::Stay on(Guard&, const Nudge&) { return fsm::handled; }
#elif defined EVENT_BY_REFERENCE
fsm::Stay on(Guard&, Nudge&) { return fsm::handled; }
#elif defined EVENT_BY_RVALUE_REFERENCE
fsm::Stay on(Guard&, Nudge&&) { return fsm::handled; }
#elif defined POST_NOT_LISTED
std::optional<Whistle> on_enter(Guard&) { return {}; }
#elif defined CYCLE_WITH_DATA || defined CYCLE_THAT_PASSES_DATA
int fear = 0;
bool operator==(const Alert&) const = default;
#endif
};

#if defined NOT_A_STATE
struct Stray {};
#else
struct Stray : fsm::State {
#if defined CONSTRUCTOR
    Stray() {}
#elif defined OPTIONAL_WITHOUT_EQUALITY
    std::optional<int> home;
#elif defined COMPARED_WITHOUT_EQUALITY
    std::function<void()> bark;
#endif
};
#endif

struct Chart {
#ifndef NO_NAME
    static constexpr std::string_view name = "guard";
#endif
    using Context = Guard;
    using Events = fsm::List<Noise, Nudge>;
#if defined PARENT_NOT_LISTED || defined HIDDEN_PARENT_NOT_LISTED
    using States = fsm::List<Alive, Dozing, Alert>;
#elif defined LEAF_LISTED_TWICE
    using States = fsm::List<Alive, Calm, Dozing, Alert, Alert>;
#elif defined PARENT_LISTED_TWICE
    using States = fsm::List<Alive, Calm, Dozing, Alive, Alert>;
#elif defined TARGET_NOT_LISTED
    using States = fsm::List<Alive, Calm, Dozing>;
#else
    using States = fsm::List<Alive, Calm, Dozing, Alert, Stray>;
#endif
};

int main() {
    Guard guard;
#ifdef MISTAKE_IN_A_REGION
    fsm::Concurrent<fsm::Machine<Chart>, fsm::Machine<Chart>, fsm::Machine<Chart>> machine;
    machine.broadcast(guard, Noise{});
#else
    fsm::Machine<Chart> machine;
#endif
    machine.start(guard);
    const auto before = machine;
    machine.dispatch(guard, Nudge{});
    machine.dispatch(guard, Noise{});
    return machine != before ? 0 : 1;
}

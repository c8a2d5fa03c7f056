// Compiles as it is. Each macro switches on one mistake with timers, history or a pushdown.
#include "fsm/machine.hpp"
#include "fsm/pushdown.hpp"

struct Hero {};
struct Tick {
#if defined AGE_TOO_COARSE
    float elapsed = 0;
#elif defined ELAPSED_IS_NO_NUMBER
    struct Seconds {
    } elapsed;
#endif
};
struct Chosen {};

struct Awake : fsm::State {};
struct Idle : Awake {};
struct Stunned : fsm::Timed<> {
    static constexpr fsm::After<fsm::DeepHistory<Awake>> timeout = 1;
};

#ifdef TIMEOUT_WITHOUT_AGE
struct Dazed : Stunned {
    static constexpr fsm::After<Idle> timeout = 1;
};
#else
struct Dazed : fsm::Timed<Stunned> {
#if defined TIMEOUT_OF_WRONG_TYPE
    static constexpr int timeout = 1;
#elif defined TIMEOUT_WITHOUT_HANDLER
    static constexpr fsm::After<> timeout = 1;
#elif defined HANDLER_WITHOUT_TIMEOUT
    fsm::Stay on(Hero&, fsm::TimeUp) { return fsm::handled; }
#elif defined PUSH_IN_MACHINE
    fsm::To<fsm::Push<Idle>> on(Hero&, Tick) { return fsm::push<Idle>; }
#endif
};
#endif

struct Chart {
    static constexpr std::string_view name = "hero";
    using Context = Hero;
#ifdef TIMED_PARENT_NOT_LISTED
    using States = fsm::List<Dazed, Awake, Idle>;
#else
    using States = fsm::List<Stunned, Dazed, Awake, Idle>;
#endif
    using Events = fsm::List<Tick>;
#ifndef NO_CLOCK
    using Clock = Tick;
#endif
#if defined LEAF_REMEMBERED
    using Remembered = fsm::List<Awake, Idle>;
#elif !defined NOT_REMEMBERED
    using Remembered = fsm::List<Awake>;
#endif
};

struct Menu : fsm::State {
#if defined GO_IN_PUSHDOWN
    fsm::To<Idle> on(Hero&, Tick) { return fsm::go<Idle>; }
#elif defined POST_IN_PUSHDOWN
    std::optional<Tick> on_enter(Hero&) { return {}; }
#elif defined POST_ON_PAUSE
    std::optional<Tick> on_pause(Hero&) { return {}; }
#elif defined CAMEL_CASE_PAUSE
    void onPause(Hero&) {}
#elif defined RESULT_NOT_LISTED
    fsm::To<fsm::Pop<Chosen>> on(Hero&, Tick) { return fsm::pop_with(Chosen{}); }
#endif
};

struct StackChart {
    static constexpr std::string_view name = "menus";
#ifndef NO_DEPTH
    static constexpr std::size_t depth = 2;
#endif
    using Context = Hero;
    using States = fsm::List<Menu, Idle>;
    using Events = fsm::List<Tick>;
};

int main() {
    Hero hero;
    fsm::Machine<Chart> machine;
    machine.dispatch(hero, Tick{});
    fsm::Pushdown<StackChart> stack;
    stack.start(hero);
    stack.offer(hero, Tick{});
    return machine.is<Idle>() && stack.top_is<Menu>() ? 0 : 1;
}

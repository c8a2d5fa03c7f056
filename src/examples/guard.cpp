// A castle guard: timers move him through his round, and history takes him back to it after a noise.
// It ends by saving and loading him, and prints his chart for Mermaid.
#include <iostream>

#include "fsm/diagram.hpp"
#include "fsm/logger.hpp"
#include "fsm/machine.hpp"

using fsm::After;
using fsm::DeepHistory;
using fsm::go;
using fsm::ShallowHistory;
using fsm::Timed;
using fsm::To;

struct Yard : fsm::Logger {  // inheriting the logger is all that it takes to print what happens
    int patience = 2;
    bool has_intruder = false;
};

struct Tick {};
struct Noise {};
struct Escaped {};

struct Resting;
struct WalkingBack;
struct Listening;
struct Chasing;

// OnDuty { Patrolling { WalkingOut, WalkingBack }, Resting }, Listening, Chasing
struct OnDuty : fsm::State {
    To<Listening> on(Yard&, Noise);
};
struct Patrolling : OnDuty {};
struct WalkingOut : Timed<Patrolling> {  // Timed gives a state its `age`
    static constexpr After<WalkingBack> timeout = 3;
};
struct WalkingBack : Timed<Patrolling> {
    static constexpr After<Resting> timeout = 3;
};
struct Resting : Timed<OnDuty> {
    static constexpr After<Patrolling> timeout = 4;
};

struct Listening : Timed<> {
    After<> timeout(Yard& yard) { return yard.patience; }  // with no target, the handler for TimeUp chooses one
    To<Chasing, DeepHistory<OnDuty>> on(Yard& yard, fsm::TimeUp) {
        if (yard.has_intruder) return go<Chasing>;
        return go<DeepHistory<OnDuty>>;  // the very leaf that he left
    }
};

struct Chasing : fsm::State {
    // The child that he left, from its beginning: after a chase he walks his whole round again.
    To<ShallowHistory<OnDuty>> on(Yard&, Escaped) { return go<ShallowHistory<OnDuty>>; }
};

To<Listening> OnDuty::on(Yard&, Noise) { return go<Listening>; }

struct Chart {
    static constexpr std::string_view name = "guard";
    using Context = Yard;
    using States = fsm::List<OnDuty, Patrolling, WalkingOut, WalkingBack, Resting, Listening, Chasing>;
    using Events = fsm::List<Tick, Noise, Escaped>;
    using Clock = Tick;                    // the event that makes states older
    using Remembered = fsm::List<OnDuty>;  // the parents that have a history
};
using Guard = fsm::Machine<Chart>;

void pass_time(Guard& guard, Yard& yard, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) guard.dispatch(yard, Tick{});
}

int main() {
    Yard yard;
    Guard guard;
    guard.start(yard);
    pass_time(guard, yard, 4);

    std::cout << "\nA cat knocks over a pot.\n";
    guard.dispatch(yard, Noise{});
    pass_time(guard, yard, 2);
    const bool carries_on = guard.is<WalkingBack>();

    std::cout << "\nA thief does the same, and gets away.\n";
    yard.has_intruder = true;
    guard.dispatch(yard, Noise{});
    pass_time(guard, yard, 2);
    guard.dispatch(yard, Escaped{});
    const bool starts_again = guard.is<WalkingOut>();

    pass_time(guard, yard, 1);
    const std::string saved_path = guard.path();
    const int saved_age = guard.age();
    const std::string saved_history = guard.history_of<OnDuty>();
    std::cout << "\nThe game is saved in " << saved_path << ", and loaded.\n";
    const auto load_age = [&](auto& state) {
        if constexpr (requires { state.age; }) state.age = saved_age;
    };
    Guard loaded;
    if (!loaded.start_in(yard, saved_path, load_age) || !loaded.set_history_of<OnDuty>(saved_history)) return 1;

    std::cout << '\n' << fsm::to_mermaid(Guard::describe());
    return carries_on && starts_again && loaded == guard ? 0 : 1;
}

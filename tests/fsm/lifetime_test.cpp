// Starting and stopping, and what holds when a hook throws.
#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <random>

#include "fsm/concurrent.hpp"
#include "fsm/pushdown.hpp"

namespace tower {
namespace {

using fsm::go;
using fsm::To;
using testing::ElementsAre;
using testing::IsEmpty;

struct Diary {
    std::vector<std::string> hooks;
    std::function<void(const std::string&)> in_hook = [](const std::string&) {};

    void note(const std::string& hook) {
        hooks.push_back(hook);
        in_hook(hook);
    }
    void throw_in(const std::string& prefix) {
        in_hook = [prefix](const std::string& hook) {
            if (hook.starts_with(prefix)) throw std::runtime_error(hook);
        };
    }
};

struct Up {};
struct Down {};
struct Out {};

template <class... Own>
struct Chart {
    static constexpr std::string_view name = "tower";
    static constexpr std::size_t depth = 3;
    static constexpr bool can_reset = true;
    using Context = Diary;
    using States = fsm::List<Own...>;
    using Events = fsm::List<Up, Down, Out>;
};

struct Cellar;
struct Roof;
struct Yard;
struct Inside : fsm::State {
    void on_enter(Diary& diary) { diary.note("+Inside"); }
    void on_exit(Diary& diary) { diary.note("-Inside"); }
    To<Yard> on(Diary&, Out) { return go<Yard>; }
};
struct Roof : Inside {
    int flags = 0;

    void on_enter(Diary& diary) { diary.note("+Roof"); }
    void on_exit(Diary& diary) { diary.note("-Roof"); }
    To<Cellar> on(Diary&, Down) { return go<Cellar>; }
    bool operator==(const Roof&) const = default;
};
struct Cellar : Inside {
    void on_enter(Diary& diary) { diary.note("+Cellar"); }
    void on_exit(Diary& diary) { diary.note("-Cellar"); }
    To<Roof> on(Diary&, Up) { return go<Roof>; }
};
struct Yard : fsm::State {
    void on_enter(Diary& diary) { diary.note("+Yard"); }
    void on_exit(Diary& diary) { diary.note("-Yard"); }
    To<Inside> on(Diary&, Up) { return go<Inside>; }
};
using Tower = fsm::Machine<Chart<Inside, Cellar, Roof, Yard>>;

struct Floor : fsm::State {
    int number = 0;

    void on_enter(Diary& diary) { diary.note("+Floor" + std::to_string(number)); }
    void on_exit(Diary& diary) { diary.note("-Floor" + std::to_string(number)); }
    void on_pause(Diary& diary) { diary.note("pause"); }
    To<fsm::Push<Floor>> on(Diary&, Up) { return fsm::push<Floor>(number + 1); }
    To<fsm::Pop<>> on(Diary&, Down) { return fsm::pop; }
    To<fsm::Unwind> on(Diary&, Out) { return {fsm::unwind, fsm::refuse(std::errc::interrupted)}; }
    bool operator==(const Floor&) const = default;
};
using Stairs = fsm::Pushdown<Chart<Floor>>;

class Lifetime : public testing::Test {
protected:
    Tower tower;
    Stairs stairs;
    Diary diary;
};

TEST_F(Lifetime, StopRunsEachExitHookOnceAndThenNothingIsHeard) {
    tower.stop(diary);
    tower.stop(diary);
    tower.reset(diary);
    EXPECT_FALSE(tower.dispatch(diary, Up{}).is_consumed());
    EXPECT_THAT(diary.hooks, ElementsAre("-Cellar", "-Inside"));
    EXPECT_TRUE(tower.is_stopped());
    EXPECT_FALSE(tower.is<Inside>());
    EXPECT_EQ(tower.path(), "");
    tower.start(diary);
    EXPECT_EQ(tower, Tower{});
}

TEST_F(Lifetime, AStackStopsFromTheTopDown) {
    stairs.offer(diary, Up{});
    diary = {};
    stairs.stop(diary);
    stairs.stop(diary);
    EXPECT_FALSE(stairs.update(diary, Up{}).is_consumed());
    EXPECT_THAT(diary.hooks, ElementsAre("-Floor1", "-Floor0"));
    EXPECT_EQ(stairs.size(), 0U);
    EXPECT_EQ(stairs.top_name(), "");
    stairs.start(diary);
    EXPECT_EQ(stairs, Stairs{});
}

struct Ruined : fsm::State {};
struct Standing : fsm::State {
    Tower inner;

    void on_enter(Diary& diary) { inner.start(diary); }
    void on_exit(Diary& diary) { inner.stop(diary); }
    fsm::Stay on(Diary& diary, Up up) { return inner.dispatch(diary, up); }
    To<Ruined> on(Diary&, Down) { return go<Ruined>; }
};

TEST_F(Lifetime, AMachineThatAStateHoldsGetsItsExitHooks) {
    fsm::Machine<Chart<Standing, Ruined>> outer;
    outer.start(diary);
    outer.dispatch(diary, Up{});
    outer.dispatch(diary, Down{});
    EXPECT_THAT(diary.hooks, ElementsAre("+Inside", "+Cellar", "-Cellar", "+Roof", "-Roof", "-Inside"));
}

TEST_F(Lifetime, StartsInAStateByTypeWithItsData) {
    tower.start_in(diary, Roof{{}, 2});
    EXPECT_THAT(diary.hooks, ElementsAre("+Inside", "+Roof"));
    EXPECT_EQ(tower.get_if<Roof>()->flags, 2);
    tower.start_in(diary, Inside{});
    EXPECT_EQ(tower.path(), "Inside/Cellar");
}

TEST_F(Lifetime, StartsInAStateByNameOrPath) {
    for (const auto& [name, path] : {std::pair{"Roof", "Inside/Roof"},
                                     {"Yard", "Yard"},
                                     {"Inside/Roof", "Inside/Roof"},
                                     {"Inside", "Inside/Cellar"}}) {
        EXPECT_TRUE(tower.start_in(diary, name));
        EXPECT_EQ(tower.path(), path);
    }
}

TEST_F(Lifetime, LoadedDataIsThereBeforeTheHooksRun) {
    diary.in_hook = [&](const std::string&) { EXPECT_EQ(tower.get_if<Roof>()->flags, 5); };
    EXPECT_TRUE(tower.start_in(diary, "Roof", [](auto& state) {
        if constexpr (requires { state.flags; }) state.flags = 5;
    }));
    EXPECT_EQ(diary.hooks.size(), 2U);
}

TEST_F(Lifetime, AnUnknownNameChangesNothing) {
    for (const char* name : {"", "roof", "Yard/Roof", "/Roof", "Inside/", "InsideRoof", "Inside/Roof/Roof"}) {
        EXPECT_FALSE(tower.start_in(diary, name)) << name;
    }
    EXPECT_FALSE(stairs.start_in(diary, {"Floor", "Attic"}));
    EXPECT_FALSE(stairs.start_in(diary, {"Floor", "Floor", "Floor", "Floor"}));
    EXPECT_FALSE(stairs.start_in(diary, {}));
    EXPECT_EQ(tower, Tower{});
    EXPECT_EQ(stairs, Stairs{});
    EXPECT_THAT(diary.hooks, IsEmpty());
}

namespace east {
struct Wing : fsm::State {};
struct Hall : Wing {};
}  // namespace east
namespace west {
struct Annex : fsm::State {};
struct Hall : Annex {};
}  // namespace west

TEST_F(Lifetime, ANameThatTwoStatesShareNeedsItsPath) {
    fsm::Machine<Chart<east::Wing, east::Hall, west::Annex, west::Hall>> house;
    EXPECT_FALSE(house.start_in(diary, "Hall"));
    EXPECT_TRUE(house.start_in(diary, "Annex/Hall"));
    EXPECT_TRUE(house.is<west::Hall>());
}

TEST_F(Lifetime, AStackIsLoadedFromTheBottomUp) {
    ASSERT_TRUE(stairs.start_in(diary, {"Floor", "Floor"},
                                [](std::size_t level, Floor& floor) { floor.number = static_cast<int>(level); }));
    EXPECT_THAT(diary.hooks, ElementsAre("+Floor0", "pause", "+Floor1"));
    Stairs climbed;
    climbed.offer(diary, Up{});
    EXPECT_EQ(stairs, climbed);
}

TEST_F(Lifetime, AStackKeepsARefusalThatComesWithAStep) {
    stairs.offer(diary, Up{});
    EXPECT_TRUE(stairs.offer(diary, Out{}).is_refused());
    EXPECT_EQ(stairs.size(), 1U);
}

TEST_F(Lifetime, NoHookMayStopOrStartItsOwnMachine) {
    const auto reentry = testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("from inside its own"));
    diary.in_hook = [&](const std::string&) { tower.stop(diary); };
    EXPECT_THAT([&] { tower.start(diary); }, reentry);
    EXPECT_THAT([&] { tower.dispatch(diary, Up{}); }, reentry);
    EXPECT_THAT([&] { tower.reset(diary); }, reentry);
    EXPECT_THAT([&] { tower.stop(diary); }, reentry);
    diary.in_hook = [&](const std::string&) { stairs.start(diary); };
    EXPECT_THAT([&] { stairs.offer(diary, Up{}); }, reentry);
}

TEST_F(Lifetime, ATransitionIsFinishedAlthoughHooksThrowAndTheFirstExceptionComesOut) {
    diary.throw_in("-");
    EXPECT_THAT([&] { tower.dispatch(diary, Out{}); }, testing::ThrowsMessage<std::runtime_error>("-Cellar"));
    EXPECT_THAT(diary.hooks, ElementsAre("-Cellar", "-Inside", "+Yard"));
    diary = {};
    EXPECT_TRUE(tower.dispatch(diary, Up{}).is_handled());
}

/// Starts, plays and stops `machine` while a third of its hooks throw.
template <class AnyMachine, class Send>
void expect_one_exit_for_each_entry(Send send) {
    std::minstd_rand random(11);
    std::map<std::string, int> open;
    Diary diary;
    diary.in_hook = [&](const std::string& hook) {
        if (hook != "pause") {
            EXPECT_GE(open[hook.substr(1)] += hook[0] == '+' ? 1 : -1, 0) << hook;
        }
        if (random() % 3 == 0) throw std::runtime_error(hook);
    };
    int exceptions = 0;
    const auto attempt = [&](auto work) {
        try {
            work();
        } catch (const std::runtime_error&) {
            ++exceptions;
        }
    };
    AnyMachine machine;
    for (int round = 0; round < 50; ++round) {
        attempt([&] { machine.start(diary); });
        for (int event = 0; event < 10; ++event) {
            const auto choice = random() % 4;
            attempt([&] {
                choice < 2   ? send(machine, diary, Up{})
                : choice < 3 ? send(machine, diary, Down{})
                             : send(machine, diary, Out{});
            });
        }
        attempt([&] { machine.stop(diary); });
        ASSERT_THAT(open, testing::Each(testing::Pair(testing::_, 0)));
    }
    EXPECT_GT(exceptions, 100);
}

TEST_F(Lifetime, EveryEntryHasExactlyOneExitWhicheverHooksThrow) {
    expect_one_exit_for_each_entry<Tower>([](auto& machine, Diary& to, auto event) { machine.dispatch(to, event); });
    expect_one_exit_for_each_entry<Stairs>([](auto& stack, Diary& to, auto event) { stack.offer(to, event); });
    expect_one_exit_for_each_entry<fsm::Concurrent<Tower, Tower, Tower>>(
        [](auto& all, Diary& to, auto event) { all.broadcast(to, event); });
}

}  // namespace
}  // namespace tower

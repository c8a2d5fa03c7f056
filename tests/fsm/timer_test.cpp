#include <gmock/gmock.h>

#include "fsm/concurrent.hpp"
#include "fsm/pushdown.hpp"

namespace kitchen {
namespace {

using fsm::After;
using fsm::go;
using fsm::Stay;
using fsm::Timed;
using fsm::TimeUp;
using fsm::To;
using testing::ElementsAre;

struct Cook {
    int rest_time = 2;
    bool is_there = true;
    std::vector<int> ages_seen;
    int rings = 0;
};

struct Tick {};
struct Frame {
    float elapsed = 0;
};
struct Leap {
    int elapsed = 0;
};
struct Poke {};

template <class Time, class... Own>
struct Chart {
    static constexpr std::string_view name = "kitchen";
    static constexpr std::size_t depth = 2;
    using Context = Cook;
    using States = fsm::List<Own...>;
    using Events = fsm::List<Time, Poke>;
    using Clock = Time;
};

struct Frying;
struct Turning;
struct Resting;
struct Served : fsm::State {};

struct Cooking : Timed<> {
    static constexpr After<Resting> timeout = 5;
};
struct Frying : Timed<Cooking> {
    static constexpr After<Turning> timeout = 2;

    Stay on(Cook& cook, Tick) {
        cook.ages_seen.push_back(age);
        return fsm::handled;
    }
    To<Frying> on(Cook&, Poke) { return go<Frying>; }
};
struct Turning : Timed<Cooking> {
    static constexpr After<Frying> timeout = 0;
};
struct Resting : Timed<> {
    After<> timeout(const Cook& cook) const { return cook.rest_time; }
    To<Served> on(Cook& cook, TimeUp) {
        if (!cook.is_there) return fsm::unhandled;
        return go<Served>;
    }
};
using Steak = fsm::Machine<Chart<Tick, Cooking, Frying, Turning, Resting, Served>>;

class Timer : public testing::Test {
protected:
    /// The leaf after each tick.
    std::vector<std::string_view> wait(int ticks) {
        std::vector<std::string_view> leaves;
        for (; ticks > 0; --ticks) {
            steak.dispatch(cook, Tick{});
            leaves.push_back(steak.leaf_name());
        }
        return leaves;
    }

    Steak steak;
    Cook cook;
};

// Turning lasts a tick although its timeout is 0. In the fifth both Frying and Cooking run out.
TEST_F(Timer, EachStateLeavesOnTimeAndAParentsTimeoutComesFirst) {
    EXPECT_THAT(wait(7), ElementsAre("Frying", "Turning", "Frying", "Frying", "Resting", "Resting", "Served"));
}

TEST_F(Timer, AHandlerSeesTheNewAgeAndRunsBeforeTheTimeout) {
    wait(2);
    EXPECT_THAT(cook.ages_seen, ElementsAre(1, 2));
}

TEST_F(Timer, EachStateHasItsOwnAgeWhichOnlyItsOwnEntryResets) {
    wait(1);
    EXPECT_NE(steak, Steak{});
    steak.dispatch(cook, Poke{});
    EXPECT_EQ(steak.age(), 0);
    EXPECT_EQ(steak.get_if<Cooking>()->age, 1);
    wait(6);
    EXPECT_EQ(steak.age(), 0);
}

TEST_F(Timer, ADurationIsReadAtEachTick) {
    cook.rest_time = 100;
    wait(15);
    EXPECT_EQ(steak.age(), 10);
    cook.rest_time = 3;
    EXPECT_THAT(wait(1), ElementsAre("Served"));
}

TEST_F(Timer, AnUnhandledTimeUpComesAgainWithTheNextTick) {
    cook.is_there = false;
    EXPECT_EQ(wait(9).back(), "Resting");
    cook.is_there = true;
    EXPECT_THAT(wait(1), ElementsAre("Served"));
}

TEST_F(Timer, IsInTheDescriptionWithItsDurationIfThatIsAConstant) {
    using fsm::Edge;
    EXPECT_THAT(Steak::describe().edges,
                testing::IsSupersetOf(
                    {Edge{.from = "Cooking", .event = "TimeUp", .to = "Resting", .is_timer = true, .after = 5},
                     Edge{.from = "Resting", .event = "TimeUp", .to = "Served", .is_timer = true}}));
}

struct Ringing : Timed<> {
    static constexpr After<> timeout = 3;
    Stay on(Cook& cook, TimeUp) {
        ++cook.rings;
        return fsm::handled;
    }
};
struct Loudly : Timed<Ringing> {};

TEST_F(Timer, OneThatIsAnsweredWithoutLeavingStartsAgainAndIsNotInherited) {
    fsm::Machine<Chart<Tick, Ringing, Loudly>> bell;
    for (int tick = 0; tick < 10; ++tick) bell.dispatch(cook, Tick{});
    EXPECT_EQ(cook.rings, 3);
    EXPECT_EQ(bell.get_if<Ringing>()->age, 1);
    EXPECT_EQ(bell.age(), 10);
}

TEST_F(Timer, RunsInEveryRegionOfABroadcast) {
    fsm::Concurrent<Steak, Steak, Steak> pans;
    for (int tick = 0; tick < 2; ++tick) pans.broadcast(cook, Tick{});
    pans.for_each_machine([](const Steak& pan) { EXPECT_EQ(pan.leaf_name(), "Turning"); });
}

struct Boiling : Timed<fsm::State, float> {
    static constexpr After<Served> timeout = 0.5;
};

TEST_F(Timer, CountsTheTimeThatTheClockBrings) {
    fsm::Machine<Chart<Frame, Boiling, Served>> egg;
    egg.dispatch(cook, Frame{0.125F});
    egg.dispatch(cook, Frame{0.25F});
    EXPECT_EQ(egg.age(), 0.375F);
    egg.dispatch(cook, Frame{0.25F});
    EXPECT_TRUE(egg.is<Served>());
}

struct Ageing : Timed<> {};

TEST_F(Timer, AnAgeNeitherOverflowsNorRunsBackwards) {
    constexpr int most = std::numeric_limits<int>::max();
    fsm::Machine<Chart<Leap, Ageing>> cheese;
    for (const int elapsed : {most - 1, 5, -7, most}) cheese.dispatch(cook, Leap{elapsed});
    EXPECT_EQ(cheese.age(), most);
}

struct Toast : Timed<> {
    static constexpr After<fsm::Pop<>> timeout = 2;
};
struct Waiting : Timed<> {
    static constexpr After<fsm::Push<Toast>> timeout = 3;
};

TEST_F(Timer, OnAStackOnlyTheTopGrowsOlderAndATimeoutIsAStackStep) {
    fsm::Pushdown<Chart<Tick, Waiting, Toast>> stack;
    std::string sizes;
    for (int tick = 0; tick < 9; ++tick) {
        tick % 2 == 0 ? stack.update(cook, Tick{}) : stack.offer(cook, Tick{});
        sizes += std::to_string(stack.size());
    }
    EXPECT_EQ(sizes, "112211122");
    EXPECT_EQ(stack.age(), 1);
}

}  // namespace
}  // namespace kitchen

#include <gmock/gmock.h>

#include <functional>

#include "fsm/machine.hpp"

namespace relay {
namespace {

using fsm::go;
using fsm::Stay;
using fsm::To;

struct Track {
    std::vector<std::string> log;
    std::function<void()> on_finish = [] {};
};

struct Gun {};
struct Cheer {};
struct Baton {};
struct Lap {};

struct Runner;
struct Finish;
struct Ping;
struct Pong;

struct Blocks : fsm::State {
    std::optional<Cheer> on_exit(Track& track) {
        track.log.emplace_back("left blocks");
        return Cheer{};
    }
    To<Runner> on(Track&, Gun);
    To<Ping> on(Track&, Lap);
};
struct Runner : fsm::State {
    std::optional<Baton> on_enter(Track& track) {
        track.log.emplace_back("running");
        return Baton{};
    }
    Stay on(Track& track, Cheer) {
        track.log.emplace_back("cheered");
        return fsm::handled;
    }
    To<Finish> on(Track&, Baton);
};
struct Finish : fsm::State {
    void on_enter(Track& track) {
        track.log.emplace_back("finished");
        track.on_finish();
    }
};
struct Ping : fsm::State {
    std::optional<Lap> on_enter(Track&) { return Lap{}; }
    To<Pong> on(Track&, Lap);
};
struct Pong : fsm::State {
    std::optional<Lap> on_enter(Track&) { return Lap{}; }
    To<Ping> on(Track&, Lap);
};

To<Runner> Blocks::on(Track&, Gun) { return go<Runner>; }
To<Ping> Blocks::on(Track&, Lap) { return go<Ping>; }
To<Finish> Runner::on(Track&, Baton) { return go<Finish>; }
To<Pong> Ping::on(Track&, Lap) { return go<Pong>; }
To<Ping> Pong::on(Track&, Lap) { return go<Ping>; }

struct Chart {
    static constexpr std::string_view name = "relay";
    using Context = Track;
    using States = fsm::List<Blocks, Runner, Finish, Ping, Pong>;
    using Events = fsm::List<Gun, Cheer, Baton, Lap>;
};

TEST(RunToCompletion, PostedEventsRunInOrderAfterTheTransition) {
    fsm::Machine<Chart> machine;
    Track track;
    EXPECT_EQ(machine.dispatch(track, Gun{}).by, "Blocks");
    EXPECT_THAT(track.log, testing::ElementsAre("left blocks", "running", "cheered", "finished"));
}

TEST(RunToCompletion, ARunawayChainIsAnErrorThatNamesItsStates) {
    fsm::Machine<Chart> machine;
    Track track;
    EXPECT_THAT([&] { machine.dispatch(track, Lap{}); },
                testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("Blocks Ping Pong Ping")));
}

TEST(RunToCompletion, AHookThatDispatchesIsAnErrorAndLeavesTheMachineUsable) {
    fsm::Machine<Chart> machine;
    Track track;
    track.on_finish = [&] { machine.dispatch(track, Cheer{}); };
    EXPECT_THAT([&] { machine.dispatch(track, Gun{}); },
                testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("relay: dispatch from inside")));
    EXPECT_FALSE(machine.dispatch(track, Cheer{}).is_consumed());
}

}  // namespace
}  // namespace relay

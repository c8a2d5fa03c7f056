#include "fsm/concurrent.hpp"

#include <gmock/gmock.h>

#include "fsm/log.hpp"

namespace walker {
namespace {

using fsm::Stay;
using fsm::To;
using testing::ElementsAre;

struct Taken {};
struct Refused {};
struct Wave {};
using Events = fsm::List<Taken, Refused, Wave>;

struct Standing : fsm::State {
    Stay on(Log&, Taken) { return fsm::handled; }
    Stay on(Log&, Refused) { return fsm::refuse(Why::locked); }
};
struct Waving : fsm::State {};
struct Hanging : fsm::State {
    Stay on(Log&, Taken) { return fsm::handled; }
    Stay on(Log&, Refused) { return fsm::handled; }
    To<Waving> on(Log&, Wave) { return fsm::go<Waving>; }
};

template <class... Own>
struct Chart {
    static constexpr std::string_view name = "limbs";
    using Context = Log;
    using States = fsm::List<Own...>;
    using Events = walker::Events;
};

class Concurrent : public testing::Test {
protected:
    fsm::Concurrent<fsm::Machine<Chart<Standing>>, fsm::Machine<Chart<Hanging, Waving>>> both;
    Log log;
};

TEST_F(Concurrent, StartsBothMachines) {
    both.start(log);
    EXPECT_THAT(log.reports, ElementsAre("entered Standing", "entered Hanging"));
}

TEST_F(Concurrent, WhatTheMainMachineTakesOrRefusesNeverReachesTheSubMachine) {
    both.dispatch(log, Taken{});
    both.dispatch(log, Refused{});
    EXPECT_THAT(log.reports, ElementsAre("asked Standing", "took Standing", "asked Standing", "refused Standing"));
}

TEST_F(Concurrent, TheSubMachineHearsTheRestAndBothAreActive) {
    const auto before = both;
    EXPECT_EQ(both.dispatch(log, Wave{}).by, "Hanging");
    EXPECT_TRUE(both.is<Standing>());
    EXPECT_TRUE(both.is<Waving>());
    EXPECT_NE(both, before);
}

TEST_F(Concurrent, ABroadcastReachesBothWithTheMainMachineFirst) {
    both.broadcast(log, Taken{});
    EXPECT_THAT(log.reports, ElementsAre("asked Standing", "took Standing", "asked Hanging", "took Hanging"));
}

}  // namespace
}  // namespace walker

#include "fsm/machine.hpp"

#include <gmock/gmock.h>

#include "fsm/log.hpp"

namespace house {
namespace {

using fsm::go;
using fsm::handled;
using fsm::Stay;
using fsm::To;
using fsm::unhandled;
using testing::ElementsAre;
using testing::IsEmpty;

struct Press {};
struct Next : Press {};
struct Again : Press {};
struct Up : Press {};
struct Down : Press {};
struct Leave : Press {};
struct Knock : Press {};
struct Count {};

// House { Downstairs { Hall, Kitchen }, Attic }, Garden
struct Downstairs;
struct Hall;
struct Kitchen;
struct Attic;
struct Garden;

struct House : fsm::State {
    int counted = 0;

    void on_enter(Log& log) { log.hooks.emplace_back("+House"); }
    void on_exit(Log& log) { log.hooks.emplace_back("-House"); }
    To<Garden> on(Log&, Leave);
    To<Attic> on(Log&, Up);
    Stay on(Log&, Count) {
        ++counted;
        return handled;
    }
    Stay on(Log&, Knock) { return handled; }
    bool operator==(const House&) const = default;
};
struct Downstairs : House {
    void on_enter(Log& log) { log.hooks.emplace_back("+Downstairs"); }
    void on_exit(Log& log) { log.hooks.emplace_back("-Downstairs"); }
};
struct Hall : Downstairs {
    void on_enter(Log& log) { log.hooks.emplace_back("+Hall"); }
    void on_exit(Log& log) { log.hooks.emplace_back("-Hall"); }
    To<Kitchen> on(Log&, Next);
    To<Hall> on(Log&, Again);
    Stay on(Log&, Knock) { return unhandled; }
};
/// Inherits its hooks, and declares none.
struct Kitchen : Downstairs {
    To<Downstairs> on(Log&, Down);
    Stay on(Log&, Knock) { return fsm::refuse(Why::locked); }
};
struct Attic : House {
    void on_enter(Log& log) { log.hooks.emplace_back("+Attic"); }
    To<Downstairs> on(Log&, Down);
};
struct Garden : fsm::State {
    int flowers = 0;

    To<House> on(Log&, Next);
    Stay on(Log&, Press) { return fsm::refuse(Why::locked); }
    bool operator==(const Garden&) const = default;
};

To<Garden> House::on(Log& log, Leave) {
    const To<Garden> answer = go<Garden>(counted + 3);
    log.hooks.emplace_back("handler returns");
    return answer;
}
To<Attic> House::on(Log&, Up) { return go<Attic>; }
To<Kitchen> Hall::on(Log&, Next) { return go<Kitchen>; }
To<Hall> Hall::on(Log&, Again) { return go<Hall>; }
To<Downstairs> Kitchen::on(Log&, Down) { return go<Downstairs>; }
To<Downstairs> Attic::on(Log&, Down) { return go<Downstairs>; }
To<House> Garden::on(Log&, Next) { return go<House>; }

struct Chart {
    static constexpr std::string_view name = "house";
    static constexpr bool can_reset = true;
    using Context = Log;
    using States = fsm::List<House, Downstairs, Hall, Kitchen, Attic, Garden>;
    using Events = fsm::List<Next, Again, Up, Down, Leave, Knock, Count, Press>;
};
struct PressesRouted : Chart {
    using Routed = fsm::List<Press>;
};
struct NothingRouted : Chart {
    using Routed = fsm::List<>;
};

class Machine : public testing::Test {
protected:
    /// Gets there, and forgets the way.
    template <class... Events>
    void after(Events... events) {
        (machine.dispatch(log, events), ...);
        log.clear();
    }

    fsm::Machine<Chart> machine;
    Log log;
};

TEST_F(Machine, StartsByEnteringItsFirstLeafFromTheOutside) {
    machine.start(log);
    EXPECT_THAT(log.hooks, ElementsAre("+House", "+Downstairs", "+Hall"));
    EXPECT_EQ(machine.path(), "House/Downstairs/Hall");
    EXPECT_EQ(machine.leaf_name(), "Hall");
    EXPECT_TRUE(machine.is<House>());
    EXPECT_FALSE((machine.is<Kitchen, Garden>()));
}

TEST_F(Machine, ExitsOutwardsOnlyAfterTheHandlerHasReturned) {
    machine.dispatch(log, Leave{});
    EXPECT_THAT(log.hooks, ElementsAre("handler returns", "-Hall", "-Downstairs", "-House"));
}

TEST_F(Machine, GoingToAParentEntersItsFirstChild) {
    after(Leave{});
    machine.dispatch(log, Next{});
    EXPECT_THAT(log.hooks, ElementsAre("+House", "+Downstairs", "+Hall"));
}

TEST_F(Machine, StopsAtTheCommonAncestorAndRunsNoInheritedHookTwice) {
    machine.dispatch(log, Next{});
    EXPECT_THAT(log.hooks, ElementsAre("-Hall"));
    log.clear();
    machine.dispatch(log, Leave{});
    EXPECT_THAT(log.hooks, ElementsAre("handler returns", "-Downstairs", "-House"));
}

TEST_F(Machine, AParentThatGoesToItsOwnChildStaysActive) {
    machine.dispatch(log, Up{});
    EXPECT_THAT(log.hooks, ElementsAre("-Hall", "-Downstairs", "+Attic"));
}

// SCXML: a transition's domain is a proper ancestor of both its source and its target.
TEST_F(Machine, AChildThatGoesToItsOwnParentExitsAndReentersIt) {
    after(Next{});
    machine.dispatch(log, Down{});
    EXPECT_THAT(log.hooks, ElementsAre("-Downstairs", "+Downstairs", "+Hall"));
}

TEST_F(Machine, GoingToItselfExitsAndReentersButHandledDoesNeither) {
    machine.dispatch(log, Count{});
    EXPECT_THAT(log.hooks, IsEmpty());
    machine.dispatch(log, Again{});
    EXPECT_THAT(log.hooks, ElementsAre("-Hall", "+Hall"));
}

TEST_F(Machine, AParentKeepsItsDataUntilItIsExited) {
    after(Count{}, Next{}, Count{}, Up{}, Down{});
    EXPECT_EQ(machine.get_if<House>()->counted, 2);
    after(Leave{}, Next{});
    EXPECT_EQ(machine.get_if<House>()->counted, 0);
}

TEST_F(Machine, ATransitionCarriesData) {
    after(Count{}, Leave{});
    EXPECT_EQ(machine.get_if<Garden>()->flowers, 4);
    EXPECT_EQ(machine.get_if<House>(), nullptr);
}

TEST_F(Machine, WhatAChildLeavesUnhandledGoesToItsParents) {
    const fsm::Outcome outcome = machine.dispatch(log, Knock{});
    EXPECT_TRUE(outcome.is_handled());
    EXPECT_EQ(outcome.by, "House");
    EXPECT_THAT(log.reports, ElementsAre("asked Hall", "asked Downstairs", "asked House", "took House"));
    EXPECT_FALSE(machine.dispatch(log, Down{}).is_consumed());
}

TEST_F(Machine, ARefusalConsumesTheEvent) {
    after(Next{});
    const fsm::Outcome outcome = machine.dispatch(log, Knock{});
    EXPECT_TRUE(outcome.is_refused());
    EXPECT_EQ(outcome.reason, 7);
    EXPECT_THAT(log.reports, ElementsAre("asked Kitchen", "refused Kitchen"));
}

TEST_F(Machine, AFallbackTakesOnlyThePressesThatHaveNoHandler) {
    after(Leave{});
    EXPECT_TRUE(machine.dispatch(log, Up{}).is_refused());
    EXPECT_FALSE(machine.dispatch(log, Count{}).is_consumed());
    EXPECT_TRUE(machine.dispatch(log, Next{}).is_handled());
}

TEST_F(Machine, ReportsATransitionThenAllExitsThenAllEntries) {
    after(Up{});
    machine.dispatch(log, Down{});
    EXPECT_THAT(log.reports, ElementsAre("asked Attic", "took Attic", "transition Attic>Downstairs", "exited Attic",
                                         "entered Downstairs", "entered Hall"));
}

TEST_F(Machine, ReportsRoutesOnlyForTheEventsThatAChartListsAsRouted) {
    fsm::Machine<PressesRouted> sparing;
    EXPECT_EQ(sparing.dispatch(log, Count{}).by, "House");
    EXPECT_THAT(log.reports, IsEmpty());
    sparing.dispatch(log, Knock{});
    EXPECT_THAT(log.reports, ElementsAre("asked Hall", "asked Downstairs", "asked House", "took House"));
}

TEST_F(Machine, ReportsTheTransitionOfAnEventThatIsNotRouted) {
    fsm::Machine<NothingRouted>{}.dispatch(log, Next{});
    EXPECT_THAT(log.reports, ElementsAre("transition Hall>Kitchen", "exited Hall", "entered Kitchen"));
}

TEST_F(Machine, ResetDoesNothingInTheInitialState) {
    machine.reset(log);
    EXPECT_THAT(log.reports, IsEmpty());
    after(Leave{});
    machine.reset(log);
    EXPECT_THAT(log.hooks, ElementsAre("+House", "+Downstairs", "+Hall"));
}

TEST_F(Machine, IsAValueWhoseCopiesRunNoHooks) {
    after(Count{}, Next{});
    {
        auto copy = machine;
        EXPECT_EQ(copy, machine);
        copy.dispatch(log, Count{});
        EXPECT_NE(copy, machine);
        machine = copy;
    }
    EXPECT_THAT(log.hooks, IsEmpty());
    EXPECT_EQ(machine.get_if<House>()->counted, 2);
}

TEST_F(Machine, DescribesItsTreeAndEveryDeclaredEdge) {
    using fsm::Edge;
    using fsm::StateInfo;
    const fsm::ChartInfo chart = machine.describe();
    EXPECT_EQ(chart.name, "house");
    EXPECT_THAT(chart.states, ElementsAre(StateInfo{"House", "", false}, StateInfo{"Downstairs", "House", false},
                                          StateInfo{"Hall", "Downstairs"}, StateInfo{"Kitchen", "Downstairs"},
                                          StateInfo{"Attic", "House"}, StateInfo{"Garden", ""}));
    EXPECT_THAT(chart.edges, ElementsAre(Edge{"House", "Up", "Attic"}, Edge{"House", "Leave", "Garden"},
                                         Edge{"Hall", "Next", "Kitchen"}, Edge{"Hall", "Again", "Hall"},
                                         Edge{"Kitchen", "Down", "Downstairs"}, Edge{"Attic", "Down", "Downstairs"},
                                         Edge{"Garden", "Next", "House"}, Edge{"House", "reset", "Hall"},
                                         Edge{"Garden", "reset", "Hall"}));
}

}  // namespace
}  // namespace house

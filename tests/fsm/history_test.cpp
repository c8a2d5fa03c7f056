#include <gmock/gmock.h>

#include "fsm/log.hpp"
#include "fsm/machine.hpp"

namespace player {
namespace {

using fsm::DeepHistory;
using fsm::go;
using fsm::ShallowHistory;
using fsm::To;
using testing::ElementsAre;

struct Next {};
struct Mute {};
struct Deep {};
struct Shallow {};
struct Fresh {};
struct Hiccup {};

// Powered { On { Radio, Disc { Intro, Song } }, Muted }
struct On;
struct Disc;
struct Muted;

struct Powered : fsm::State {
    To<DeepHistory<On>> on(Log&, Hiccup) { return go<DeepHistory<On>>; }
};
struct On : Powered {
    To<Muted> on(Log&, Mute) { return go<Muted>; }
    To<DeepHistory<On>> on(Log&, Deep) { return go<DeepHistory<On>>; }
};
struct Radio : On {
    To<Disc> on(Log&, Next) { return go<Disc>; }
};
struct Disc : On {};
struct Song : Disc {
    int verse = 0;

    To<Radio> on(Log&, Next) { return go<Radio>; }
    bool operator==(const Song&) const = default;
};
struct Intro : Disc {
    To<Song> on(Log&, Next) { return go<Song>(2); }
};
struct Muted : Powered {
    To<DeepHistory<On>> on(Log&, Deep) { return go<DeepHistory<On>>; }
    To<ShallowHistory<On>> on(Log&, Shallow) { return go<ShallowHistory<On>>; }
    To<DeepHistory<Disc>> on(Log&, Next) { return go<DeepHistory<Disc>>; }
    To<On> on(Log&, Fresh) { return go<On>; }
};

struct Chart {
    static constexpr std::string_view name = "player";
    using Context = Log;
    using States = fsm::List<Powered, On, Radio, Disc, Intro, Song, Muted>;
    using Events = fsm::List<Next, Mute, Deep, Shallow, Fresh, Hiccup>;
    using Remembered = fsm::List<On, Disc>;
    using Routed = fsm::List<>;
};

class History : public testing::Test {
protected:
    template <class... Events>
    std::string after(Events... events) {
        ((log.clear(), machine.dispatch(log, events)), ...);
        return machine.path();
    }

    fsm::Machine<Chart> machine;
    Log log;
};

TEST_F(History, DeepGoesBackToTheLeafThroughEveryEntryWithFreshData) {
    EXPECT_EQ(after(Next{}, Next{}, Mute{}, Deep{}), "Powered/On/Disc/Song");
    EXPECT_THAT(log.reports,
                ElementsAre("transition Muted>On", "exited Muted", "entered On", "entered Disc", "entered Song"));
    EXPECT_EQ(machine.get_if<Song>()->verse, 0);
}

TEST_F(History, ShallowGoesBackToTheChildAndEntersItsFirstLeaf) {
    EXPECT_EQ(after(Next{}, Next{}, Mute{}, Shallow{}), "Powered/On/Disc/Intro");
}

TEST_F(History, GoingToTheParentItselfIgnoresIt) { EXPECT_EQ(after(Next{}, Mute{}, Fresh{}), "Powered/On/Radio"); }

TEST_F(History, AParentThatWasNeverLeftLeadsToItsFirstLeaf) {
    EXPECT_EQ(after(Mute{}, Next{}), "Powered/On/Disc/Intro");
}

TEST_F(History, EachParentHasItsOwn) {
    EXPECT_EQ(after(Next{}, Next{}, Next{}, Mute{}, Next{}), "Powered/On/Disc/Song");
}

// SCXML records a history when its parent is exited, and at no other time.
TEST_F(History, FromInsideItIsThatOfTheLastExitAndTheParentStaysActive) {
    EXPECT_EQ(after(Next{}, Next{}, Mute{}, Fresh{}, Deep{}), "Powered/On/Disc/Song");
    EXPECT_THAT(log.reports, ElementsAre("transition On>On", "exited Radio", "entered Disc", "entered Song"));
}

// SCXML works out what to enter after the exits.
TEST_F(History, ATransitionThatItselfLeavesTheParentComesBackToWhereItWas) {
    EXPECT_EQ(after(Mute{}, Fresh{}, Next{}, Hiccup{}), "Powered/On/Disc/Intro");
    EXPECT_THAT(log.reports, testing::Contains("exited On"));
}

TEST_F(History, IsPartOfTheValueAndIsSavedAndLoadedByName) {
    after(Next{}, Next{}, Mute{});
    fsm::Machine<Chart> loaded;
    ASSERT_TRUE(loaded.start_in(log, machine.path()));
    EXPECT_NE(loaded, machine);
    EXPECT_FALSE(loaded.set_history_of<Disc>("Radio"));
    EXPECT_TRUE(loaded.set_history_of<On>(machine.history_of<On>()));
    EXPECT_TRUE(loaded.set_history_of<Disc>(machine.history_of<Disc>()));
    EXPECT_EQ(loaded, machine);
}

TEST_F(History, IsForgottenByStart) {
    after(Next{}, Next{}, Mute{});
    machine.start(log);
    EXPECT_EQ(machine, fsm::Machine<Chart>{});
}

TEST_F(History, IsInTheDescription) {
    using enum fsm::HistoryKind;
    EXPECT_THAT(machine.describe().edges,
                testing::IsSupersetOf({fsm::Edge{"Muted", "Deep", "On", fsm::Way::go, deep},
                                       fsm::Edge{"Muted", "Shallow", "On", fsm::Way::go, shallow},
                                       fsm::Edge{"Muted", "Fresh", "On"}}));
}

}  // namespace
}  // namespace player

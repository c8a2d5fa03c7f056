// Ways of writing a chart that look like the mistakes in tests/compile_errors, and are not.
#include <gmock/gmock.h>

#include <any>

#include "fsm/log.hpp"
#include "fsm/machine.hpp"

namespace accepted {
namespace {

using fsm::go;
using fsm::Stay;
using fsm::To;
using testing::ElementsAre;

struct Press {};
struct Button : Press {};
struct Flip : Button {};

template <class... Own>
struct Chart {
    static constexpr std::string_view name = "lamp";
    using Context = Log;
    using States = fsm::List<Own...>;
    using Events = fsm::List<Press, Button, Flip>;
};

struct On;
struct Off : fsm::State {
    To<On> on(Log&, Flip) { return go<On>; }
};
struct On : fsm::State {
    To<Off> on(Log&, Flip) { return go<Off>; }
};

TEST(Accepted, ACycleIsWrittenInline) {
    fsm::Machine<Chart<Off, On>> lamp;
    Log log;
    lamp.dispatch(log, Flip{});
    EXPECT_TRUE(lamp.is<On>());
    lamp.dispatch(log, Flip{});
    EXPECT_TRUE(lamp.is<Off>());
}

struct Outer : fsm::State {
    void on_enter(Log& log) { log.hooks.emplace_back("+Outer"); }
};
struct Middle : Outer {
    void on_enter(Log& log) { log.hooks.emplace_back("+Middle"); }
    Stay on(Log&, Press) { return fsm::handled; }
    Stay on(Log&, Button) { return fsm::refuse(Why::locked); }
};
struct Inner final : Middle {};

TEST(Accepted, ParentsAreListedInAnyOrder) {
    fsm::Machine<Chart<Inner, Middle, Outer>> machine;
    Log log;
    machine.start(log);
    EXPECT_THAT(log.hooks, ElementsAre("+Outer", "+Middle"));
    EXPECT_EQ(machine.path(), "Outer/Middle/Inner");
    EXPECT_THAT(machine.describe().states,
                ElementsAre(fsm::StateInfo{"Outer", "", false}, fsm::StateInfo{"Middle", "Outer", false},
                            fsm::StateInfo{"Inner", "Middle"}));
}

TEST(Accepted, TheNearestFallbackWinsWhereverItsEventIsListed) {
    fsm::Machine<Chart<Outer, Middle, Inner>> machine;
    Log log;
    EXPECT_TRUE(machine.dispatch(log, Flip{}).is_refused());
}

struct Counter : fsm::State {
    int count = 0;
    bool operator==(const Counter&) const = default;
};
struct Helper : Counter {
    Stay on(Log&, Flip) {
        ++count;
        return fsm::handled;
    }
};
/// Its unlisted bases only hold data, or have code that it calls itself. Its `age` and `timeout` are its own.
struct Counting : Helper {
    int age = 0;
    int timeout = 0;
    std::any anything;

    void on_enter(Log& log) { onEnter(log); }
    void onEnter(Log& log) { log.hooks.emplace_back("+Counting"); }  // NOLINT(readability-identifier-naming)
    Stay on(Log& log, Flip flip) { return Helper::on(log, flip); }
};

TEST(Accepted, AnUnlistedBaseThatLosesNoCodeAndAHelperWithAHooksName) {
    fsm::Machine<Chart<Counting>> machine;
    Log log;
    machine.start(log);
    machine.dispatch(log, Flip{});
    EXPECT_EQ(machine.path(), "Counting");
    EXPECT_EQ(machine.get_if<Counter>()->count, 1);
    EXPECT_THAT(log.hooks, ElementsAre("+Counting"));
}

struct Lookout {
    int sightings = 0;
    void observe(const Press& /*target*/) { ++sightings; }
};
struct Watching : fsm::State {
    Stay on(Lookout& lookout, Flip flip) {
        lookout.observe(flip);
        return fsm::handled;
    }
};
struct LookoutChart : Chart<Watching> {
    using Context = Lookout;
};

TEST(Accepted, AContextWhoseObserveHasNothingToDoWithReports) {
    Lookout lookout;
    fsm::Machine<LookoutChart>{}.dispatch(lookout, Flip{});
    EXPECT_EQ(lookout.sightings, 1);
}

}  // namespace
}  // namespace accepted

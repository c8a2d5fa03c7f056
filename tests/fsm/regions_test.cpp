#include <gmock/gmock.h>

#include "fsm/concurrent.hpp"
#include "fsm/log.hpp"

namespace crew {
namespace {

using testing::ElementsAre;

struct Tick {};
struct Order {
    int for_sailor = 0;
};

template <int sailor>
struct Working : fsm::State {};
template <int sailor>
struct Waiting : fsm::State {
    void on_exit(Log& log) { log.hooks.push_back("-" + std::to_string(sailor)); }
    fsm::Stay on(Log& log, Tick) {
        log.hooks.push_back(std::to_string(sailor));
        return fsm::handled;
    }
    fsm::To<Working<sailor>> on(Log&, Order order) {
        if (order.for_sailor > sailor) return fsm::unhandled;
        return fsm::go<Working<sailor>>;
    }
};

template <int sailor>
struct Chart {
    static constexpr std::string_view name = "sailor";
    using Context = Log;
    using States = fsm::List<Waiting<sailor>, Working<sailor>>;
    using Events = fsm::List<Tick, Order>;
};
template <int sailor>
using Sailor = fsm::Machine<Chart<sailor>>;

using Flat = fsm::Concurrent<Sailor<0>, Sailor<1>, Sailor<2>, Sailor<3>>;
using Nested = fsm::Concurrent<fsm::Concurrent<Sailor<0>, Sailor<1>>, fsm::Concurrent<Sailor<2>, Sailor<3>>>;

template <class Crew>
class Regions : public testing::Test {
protected:
    Crew crew;
    Log log;
};
using Crews = testing::Types<Flat, Nested>;
TYPED_TEST_SUITE(Regions, Crews, testing::internal::DefaultNameGenerator);

TYPED_TEST(Regions, AllHearABroadcastInOrder) {
    this->crew.broadcast(this->log, Tick{});
    EXPECT_THAT(this->log.hooks, ElementsAre("0", "1", "2", "3"));
}

TYPED_TEST(Regions, AnInputStopsAtTheFirstThatTakesIt) {
    EXPECT_EQ(this->crew.dispatch(this->log, Order{2}).by, "Waiting<2>");
    EXPECT_TRUE(this->crew.template is<Working<2>>());
    EXPECT_NE(this->crew.template get_if<Waiting<3>>(), nullptr);
    EXPECT_FALSE((this->crew.template is<Working<0>, Working<1>, Working<3>>()));
}

TYPED_TEST(Regions, StopInTheOppositeOrder) {
    this->crew.stop(this->log);
    EXPECT_THAT(this->log.hooks, ElementsAre("-3", "-2", "-1", "-0"));
    EXPECT_TRUE(this->crew.is_stopped());
}

TYPED_TEST(Regions, AreSavedAndLoadedByName) {
    this->crew.dispatch(this->log, Order{3});
    std::vector<std::string> saved;
    this->crew.for_each_machine([&](const auto& machine) { saved.push_back(machine.path()); });
    TypeParam loaded;
    ASSERT_TRUE(loaded.start_in(this->log, saved));
    EXPECT_EQ(loaded, this->crew);
}

TYPED_TEST(Regions, LoadNothingUnlessEveryNameFits) {
    EXPECT_FALSE(this->crew.start_in(this->log, {"Working<0>", "Working<1>", "Working<2>", "Sleeping"}));
    EXPECT_FALSE(this->crew.start_in(this->log, {"Working<0>", "Working<1>", "Working<2>"}));
    EXPECT_FALSE(this->crew.start_in(this->log, {"Working<0>", "Working<1>", "Working<2>", "Working<3>", "More"}));
    EXPECT_EQ(this->crew, TypeParam{});
    EXPECT_THAT(this->log.reports, testing::IsEmpty());
}

TEST(FlatRegions, AreFoundByNumber) {
    Flat crew;
    Log log;
    crew.region<3>().dispatch(log, Order{});
    EXPECT_EQ(&crew.region<0>(), &crew.main);
    EXPECT_EQ(std::as_const(crew).region<2>().path(), "Waiting<2>");
    EXPECT_EQ(crew.region<3>().path(), "Working<3>");
}

}  // namespace
}  // namespace crew

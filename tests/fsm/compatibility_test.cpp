// Unusual ways of using the library that programs rely on.
#include <gmock/gmock.h>

#include "fsm/concurrent.hpp"
#include "fsm/log.hpp"
#include "fsm/machine.hpp"
#include "fsm/pushdown.hpp"

namespace unusual {
namespace {

using fsm::go;
using fsm::To;

struct Hit {};
struct Heal {};

template <class... Own>
struct Chart {
    static constexpr std::string_view name = "hero";
    static constexpr std::size_t depth = 2;
    using Context = Log;
    using States = fsm::List<Own...>;
    using Events = fsm::List<Hit, Heal>;
};

struct Idle : fsm::State {};
struct Hurt : fsm::State {
    int damage = 0;
    bool operator==(const Hurt&) const = default;
};

template <class S>
To<S> only_if(bool is_allowed, fsm::Step<fsm::Way::go, S> step) {
    if (is_allowed) return step;
    return fsm::unhandled;
}
struct Careful : fsm::State {
    To<Idle> on(Log&, Heal) { return only_if(true, go<Idle>); }
    To<Hurt> on(Log&, Hit) {
        auto step = go<Hurt>;
        step = step(2);
        ++step.cargo.damage;
        return step;
    }
};

TEST(Compatibility, GoIsAStepThatCanBeKeptChangedAndPassedOn) {
    Log log;
    fsm::Machine<Chart<Careful, Idle, Hurt>> hit;
    auto healed = hit;
    hit.dispatch(log, Hit{});
    healed.dispatch(log, Heal{});
    EXPECT_EQ(hit.get_if<Hurt>()->damage, 3);
    EXPECT_TRUE(healed.is<Idle>());
}

struct Permit {
    explicit Permit(int /*key*/) {}
};
struct Gate : fsm::State {
    To<fsm::Push<Gate>> on(Log&, Hit) { return fsm::push<Gate>; }
    To<fsm::Pop<Permit>> on(Log&, Heal) { return fsm::pop_with(Permit(1)); }
    To<fsm::Replace<Idle>> on(Log&, Permit) { return fsm::replace<Idle>; }
};
struct GateChart : Chart<Gate, Idle> {
    using Events = fsm::List<Hit, Heal, Permit>;
};

TEST(Compatibility, AnEmptyResultNeedsNoDefaultConstructor) {
    Log log;
    fsm::Pushdown<GateChart> stack;
    stack.offer(log, Hit{});
    stack.offer(log, Heal{});
    EXPECT_TRUE(stack.top_is<Idle>());
}

struct NamedLists : Chart<> {
    struct States : fsm::List<Careful, Idle, Hurt> {};
    struct Events : fsm::List<Hit, Heal> {};
    struct Routed : fsm::List<Heal> {};
};

TEST(Compatibility, AChartsListsMayBeStructsThatInheritAList) {
    Log log;
    fsm::Machine<NamedLists> machine;
    machine.dispatch(log, Heal{});
    EXPECT_TRUE(machine.is<Idle>());
    EXPECT_THAT(log.reports, testing::Contains("asked Careful"));
}

struct Camera {
    void observe(bool /*is_on*/) {}
    template <class T>
    void observe(const char* /*label*/, T /*value*/) {}
};
struct CameraChart : Chart<Idle> {
    using Context = Camera;
};

TEST(Compatibility, AnObserveThatTakesAnyPointerOrValueIsNoMistake) {
    Camera camera;
    EXPECT_FALSE(fsm::Machine<CameraChart>{}.dispatch(camera, Hit{}).is_consumed());
}

struct Spawning : fsm::State {
    const int shield = 3;

    To<Idle> on(Log&, Hit) { return go<Idle>; }
    bool operator==(const Spawning&) const = default;
};

TEST(Compatibility, TheInitialStateMayHaveAConstField) {
    Log log;
    fsm::Machine<Chart<Spawning, Idle>> machine;
    machine.start(log);
    EXPECT_EQ(machine.get_if<Spawning>()->shield, 3);
    machine.dispatch(log, Hit{});
    EXPECT_TRUE(machine.is<Idle>());
}

struct Resetting : Chart<Careful, Idle, Hurt> {
    static constexpr bool can_reset = true;
};

TEST(Compatibility, AMachinesFunctionsCanBePointedAt) {
    using Machine = fsm::Machine<Resetting>;
    Log log;
    Machine machine;
    const auto start = &Machine::start;
    const auto heal = &Machine::dispatch<Heal>;
    const auto reset = &Machine::reset;
    (machine.*start)(log);
    (machine.*heal)(log, {});
    EXPECT_TRUE(machine.is<Idle>());
    (machine.*reset)(log);
    EXPECT_TRUE(machine.is<Careful>());
}

TEST(Compatibility, SoCanThoseOfAPushdown) {
    using Stack = fsm::Pushdown<GateChart>;
    Log log;
    Stack stack;
    const auto start = &Stack::start;
    (stack.*start)(log);
    for (const auto hit : {&Stack::offer<Hit>, &Stack::update<Hit>}) {
        stack = {};
        (stack.*hit)(log, {});
        EXPECT_EQ(stack.size(), 2);
    }
}

TEST(Compatibility, AndThoseOfConcurrentMachines) {
    using Both = fsm::Concurrent<fsm::Machine<Chart<Spawning, Idle>>, fsm::Machine<Resetting>>;
    Log log;
    Both both;
    const auto start = &Both::start;
    const auto heal = &Both::dispatch<Heal>;
    const auto hit = &Both::broadcast<Hit>;
    (both.*start)(log);
    (both.*heal)(log, {});
    (both.*hit)(log, {});
    EXPECT_TRUE(both.main.is<Idle>() && both.sub.is<Idle>());
}

TEST(Compatibility, AnEdgeBindsToFourNamesAndAReportToSeven) {
    const auto [from, event, to, way] = fsm::Machine<Chart<Spawning, Idle>>::describe().edges.at(0);
    EXPECT_EQ(std::tuple(from, event, to, way), std::tuple("Spawning", "Hit", "Idle", fsm::Way::go));

    fsm::Report report{fsm::Report::Kind::refused, "hero", "Idle", "Hit", "Hurt", 1, fsm::Way::pop};
    auto& [kind, machine, state, cause, target, reason, how] = report;
    reason = 2;
    EXPECT_EQ(report, (fsm::Report{kind, machine, state, cause, target, 2, how}));
}

struct Carrying : fsm::State {
    std::vector<int> load;
    int strength = 4;
    bool operator==(const Carrying&) const = default;
};

TEST(Compatibility, TheCargoOfAStepToAStateThatOwnsSomethingCanBeRead) { EXPECT_EQ(go<Carrying>.cargo.strength, 4); }

struct Lookout {
    auto observe(auto& subject) { return ++subject.times_seen; }
};
struct LookoutChart : Chart<Idle> {
    using Context = Lookout;
};

TEST(Compatibility, AnObserveThatTakesAnyReferenceIsNoMistake) {
    Lookout lookout;
    EXPECT_FALSE(fsm::Machine<LookoutChart>{}.dispatch(lookout, Hit{}).is_consumed());
}

}  // namespace
}  // namespace unusual

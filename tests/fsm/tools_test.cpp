// The logger and the search.
#include <gmock/gmock.h>

#include <sstream>

#include "fsm/concurrent.hpp"
#include "fsm/logger.hpp"
#include "fsm/pushdown.hpp"
#include "fsm/search.hpp"

namespace safe {
namespace {

using fsm::go;
using fsm::To;

struct Vault {
    int attempts = 0;
    bool operator==(const Vault&) const = default;
};

struct Dial {
    int digit = 0;
};
struct Kick {};
struct Tick {};
enum class Why : std::uint8_t { too_strong = 4 };

template <class... Own>
struct Chart {
    static constexpr std::string_view name = "safe";
    static constexpr std::size_t depth = 2;
    static constexpr bool can_reset = true;
    using Context = Vault;
    using States = fsm::List<Own...>;
    using Events = fsm::List<Dial, Kick, Tick>;
    using Clock = Tick;
};

struct Locked;
struct Blown : fsm::State {};
struct Open : fsm::Timed<> {
    static constexpr fsm::After<Locked> timeout = 2;
};
struct Ajar : fsm::State {
    To<Open, Locked> on(Vault&, Dial dial) {
        if (dial.digit == 1) return go<Open>;
        return go<Locked>;
    }
};
struct Locked : fsm::State {
    To<Ajar> on(Vault&, Dial dial) {
        if (dial.digit != 2) return fsm::unhandled;
        return go<Ajar>;
    }
    To<Blown> on(Vault&, Kick) { return fsm::refuse(Why::too_strong); }
};
using Safe = fsm::Machine<Chart<Locked, Ajar, Open, Blown>>;

constexpr std::tuple inputs{Kick{}, Dial{1}, Dial{2}, fsm::AsTick<Tick>{}, fsm::Reset{}};
constexpr auto anything_goes = [](const auto& /*machine*/, const Vault&) { return true; };

std::vector<std::size_t> positions(const fsm::SearchResult& result) {
    std::vector<std::size_t> found;
    for (const auto& input : result.inputs) found.push_back(input.position);
    return found;
}

TEST(Logger, PrintsTransitionsAndRefusalsAndRoutesOnRequest) {
    std::ostringstream out;
    fsm::Logger logger{&out};
    Safe safe;
    Vault vault;
    safe.dispatch(vault, Kick{}, logger);
    logger.reason_name = [](int reason) { return std::string_view(reason == 4 ? "too strong" : ""); };
    safe.dispatch(vault, Kick{}, logger);
    safe.dispatch(vault, Dial{1}, logger);
    logger.shows_routes = true;
    safe.dispatch(vault, Dial{2}, logger);
    EXPECT_EQ(out.str(), R"(safe: Locked refuses Kick: reason 4
safe: Locked refuses Kick: too strong
safe: Locked is asked about Dial
safe: Locked takes Dial
safe: Locked -> Ajar on Dial
safe:   exit Locked
safe:   enter Ajar
)");
}

TEST(Logger, CanWatchAStartAndAReset) {
    std::ostringstream out;
    fsm::Logger logger{&out};
    Safe safe;
    Vault vault;
    safe.start_observed(vault, logger);
    EXPECT_EQ(out.str(), "safe:   enter Locked\n");
    safe.dispatch(vault, Dial{1});
    safe.dispatch(vault, Dial{2});
    out.str("");
    safe.reset_observed(vault, logger);
    EXPECT_EQ(out.str(), "safe: Ajar -> Locked on reset\nsafe:   exit Ajar\nsafe:   enter Locked\n");
}

/// Counts in itself, so a copy of it would lose reports.
struct Tally {
    int& total;
    int count = 0;

    void observe(const fsm::Report& /*report*/) { total = ++count; }
};

TEST(Observer, ATemporaryOneIsNotCopied) {
    Vault vault;
    int total = 0;
    Safe{}.dispatch(vault, Dial{2}, Tally{total});
    EXPECT_EQ(total, 5);  // asked, took, transition, exited, entered
}

TEST(Search, FindsTheShortestInputThatBreaksTheRule) {
    const auto result = fsm::search<Safe>({}, inputs, [](const Safe& safe, const Vault&) { return safe.age() == 0; });
    EXPECT_TRUE(result.is_rule_broken);
    EXPECT_THAT(positions(result), testing::ElementsAre(2, 1, 3));
    EXPECT_EQ(to_string(result), "This shortest input breaks the rule:\n  Dial\n  Dial\n  Tick\n");
}

TEST(Search, JudgesTheStartToo) {
    const auto result =
        fsm::search<Safe>({}, inputs, [](const Safe& safe, const Vault&) { return !safe.is<Locked>(); });
    EXPECT_EQ(to_string(result), "The rule is broken from the start.\n");
}

TEST(Search, ListsTheStatesAndEdgesThatWereNeverReached) {
    const auto result = fsm::search<Safe>({}, inputs, anything_goes);
    EXPECT_TRUE(result.is_complete);
    EXPECT_EQ(to_string(result), R"(The rule holds in all 4 states.
Never reached:
safe: Blown
safe: Locked -> Blown on Kick
safe: Blown -> Locked on reset
)");
}

struct Counting : fsm::State {
    fsm::Stay on(Vault& vault, Kick) {
        ++vault.attempts;
        return fsm::handled;
    }
};

TEST(Search, SaysWhenItGaveUpOnAnEndlessMachine) {
    const auto result = fsm::search<fsm::Machine<Chart<Counting>>>({}, std::tuple{Kick{}}, anything_goes, 50);
    EXPECT_FALSE(result.is_complete);
    EXPECT_THAT(to_string(result), testing::StartsWith("The search gave up after 51 states"));
}

TEST(Search, BroadcastsTicksToEveryRegion) {
    using Two = fsm::Concurrent<Safe, Safe>;
    const auto result =
        fsm::search<Two>({}, std::tuple{Dial{1}, Dial{2}, fsm::AsTick<Tick>{}},
                         [](const Two& two, const Vault&) { return two.main.age() + two.sub.age() < 2; });
    EXPECT_THAT(positions(result), testing::ElementsAre(1, 0, 1, 0, 2));
}

struct Box : fsm::State {
    To<fsm::Pop<>> on(Vault&, Kick) { return fsm::pop; }
};
struct Casket : Box {};
struct Shelf : fsm::State {
    To<fsm::Push<Box>> on(Vault&, Dial) { return fsm::push<Box>; }
};
using Shelves = fsm::Pushdown<Chart<Shelf, Box, Casket>>;

TEST(Search, CoversAStackAndTheParentsOfItsStates) {
    EXPECT_EQ(to_string(fsm::search<Shelves>({}, std::tuple{Dial{}, Kick{}}, anything_goes)),
              "The rule holds in all 2 states.\n");
}

TEST(Logger, HasWordsForTheStacksOwnRefusals) {
    std::ostringstream out;
    Shelves shelves;
    Vault vault;
    shelves.offer(vault, Dial{});
    shelves.offer(vault, Dial{}, fsm::Logger{&out});
    EXPECT_EQ(out.str(), "safe: Shelf refuses Dial: the stack is full\n");
}

TEST(Explore, BlamesTheStepThatBreaksARuleAlsoIfItLeadsNowhereNew) {
    const auto step = [](int& number, int added) {
        const bool wraps = number + added >= 10;
        number = (number + added) % 10;
        return std::string_view(wraps ? "never wraps" : "");
    };
    const auto found =
        fsm::explore(0, std::vector{1, 5}, step, [](int) { return std::string_view(); }, std::hash<int>{});
    EXPECT_EQ(found.broken_rule, "never wraps");
    EXPECT_THAT(found.inputs, testing::ElementsAre(5, 5));
}

}  // namespace
}  // namespace safe

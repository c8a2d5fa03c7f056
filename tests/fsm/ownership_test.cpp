// States that own things, and machines as values.
#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <memory>

#include "fsm/concurrent.hpp"
#include "fsm/pushdown.hpp"

namespace market {
namespace {

using fsm::go;
using fsm::Stay;
using fsm::To;

struct Street {
    std::shared_ptr<int> key = std::make_shared<int>(7);
    int answer = 0;
    std::function<void()> in_hook = [] {};
};

struct Enter {};
struct Next {};
struct Ask {};
struct Leave {};
using Events = fsm::List<Enter, Next, Ask, Leave>;

template <class... Own>
struct Chart {
    static constexpr std::string_view name = "market";
    static constexpr std::size_t depth = 3;
    using Context = Street;
    using States = fsm::List<Own...>;
    using Events = market::Events;
};

struct Outside;
struct Shop : fsm::State {
    std::unique_ptr<int> till;
    std::shared_ptr<int> key;

    To<Outside> on(Street&, Leave) { return go<Outside>; }
};
struct Paying : Shop {
    std::function<int(int)> add_tax = [](int price) { return price + 1; };

    Stay on(Street& street, Ask) {
        street.answer = add_tax(*till);
        return fsm::handled;
    }
};
struct Browsing : Shop {
    std::map<int, int> prices{{1, 30}};

    To<Paying> on(Street&, Next) {
        *till += prices.at(1);
        return go<Paying>;
    }
};
To<Shop> open_shop(Street& street) { return go<Shop>(std::make_unique<int>(100), street.key); }
struct Outside : fsm::State {
    To<Outside, Shop> on(Street& street, Enter) { return open_shop(street); }
};
using Shopper = fsm::Machine<Chart<Outside, Shop, Browsing, Paying>>;

TEST(Ownership, WhatAParentOwnsMovesFromChildToChildAndIsFreedOnExit) {
    Street street;
    Shopper shopper;
    shopper.dispatch(street, Enter{});
    shopper.dispatch(street, Next{});
    shopper.dispatch(street, Ask{});
    EXPECT_EQ(street.answer, 131);
    EXPECT_EQ(street.key.use_count(), 2);
    shopper.dispatch(street, Leave{});
    EXPECT_EQ(street.key.use_count(), 1);
}

TEST(Ownership, AMachineThatCannotBeCopiedCanBeMovedAndLeavesAStoppedOne) {
    static_assert(!std::is_copy_constructible_v<Shopper> && !std::is_copy_assignable_v<Shopper>);
    static_assert(std::is_nothrow_move_constructible_v<Shopper> && std::is_nothrow_move_assignable_v<Shopper>);
    Street street;
    {
        std::vector<Shopper> shoppers(2);
        shoppers[0].dispatch(street, Enter{});
        shoppers[1] = std::move(shoppers[0]);
        EXPECT_TRUE(shoppers[0].is_stopped());
        EXPECT_EQ(*shoppers[1].get_if<Shop>()->till, 100);
    }
    EXPECT_EQ(street.key.use_count(), 1);
}

struct Stall : fsm::State {
    std::map<int, int> stock;

    void on_enter(Street& street) { street.in_hook(); }
    Stay on(Street&, Ask) {
        ++stock[1];
        return fsm::handled;
    }
    bool operator==(const Stall&) const = default;
};

TEST(Ownership, ACopyOwnsItsOwn) {
    Street street;
    fsm::Machine<Chart<Stall>> first;
    first.dispatch(street, Ask{});
    auto second = first;
    EXPECT_EQ(first, second);
    second.dispatch(street, Ask{});
    EXPECT_NE(first, second);
    first = second;
    EXPECT_EQ(first.get_if<Stall>()->stock.at(1), 2);
}

struct Booth : fsm::State {
    std::unique_ptr<std::shared_ptr<int>> key;

    To<fsm::Pop<>> on(Street&, Leave) { return fsm::pop; }
    To<fsm::Replace<Booth>> on(Street&, Next) { return fsm::replace<Booth>(std::move(key)); }
    To<fsm::Push<Booth>> on(Street& street, Enter) {
        return fsm::push<Booth>(std::make_unique<std::shared_ptr<int>>(street.key));
    }
};

TEST(Ownership, AStackFreesWhatAStateOwnsWhenItIsClosed) {
    Street street;
    fsm::Pushdown<Chart<Booth>> stack{Booth{}};
    stack.offer(street, Enter{});
    stack.offer(street, Enter{});
    stack.offer(street, Enter{});
    stack.offer(street, Next{});
    EXPECT_EQ(street.key.use_count(), 3);
    stack.offer(street, Leave{});
    EXPECT_EQ(street.key.use_count(), 2);
    stack.stop(street);
    EXPECT_EQ(street.key.use_count(), 1);
}

/// Copies the machine from inside an entry hook, by construction and by assignment, and then puts the copy back.
template <class AnyMachine, class Send>
void expect_copies_to_be_free(Send send) {
    AnyMachine machine;
    AnyMachine assigned;
    Street street;
    street.in_hook = [&] {
        assigned = machine;
        AnyMachine trial = machine;
        EXPECT_EQ(trial, machine);
        EXPECT_TRUE(send(trial, street).is_handled());
    };
    machine.start(street);
    machine = assigned;
    EXPECT_TRUE(send(assigned, street).is_handled());
    EXPECT_TRUE(send(machine, street).is_handled());
}

struct Bench : fsm::State {};

TEST(Ownership, ACopyMadeInsideAHookIsNotBusy) {
    const auto dispatch = [](auto& machine, Street& street) { return machine.dispatch(street, Ask{}); };
    expect_copies_to_be_free<fsm::Machine<Chart<Stall>>>(dispatch);
    expect_copies_to_be_free<fsm::Concurrent<fsm::Machine<Chart<Bench>>, fsm::Machine<Chart<Stall>>>>(dispatch);
    expect_copies_to_be_free<fsm::Pushdown<Chart<Stall>>>(
        [](auto& stack, Street& at) { return stack.offer(at, Ask{}); });
}

TEST(Ownership, PlainStatesMakeASmallConstantMachine) {
    using Plain = fsm::Machine<Chart<Bench>>;
    static constexpr Plain constant;
    static_assert(std::is_trivially_destructible_v<Plain> && sizeof(Plain) == 3);
    EXPECT_TRUE(constant.is<Bench>());
}

TEST(Ownership, AStackThatWasMovedFromIsStoppedAndCanStartAgain) {
    Street street;
    fsm::Pushdown<Chart<Booth>> stack;
    stack.offer(street, Enter{});
    const auto moved = std::move(stack);
    EXPECT_EQ(moved.size(), 2U);
    EXPECT_TRUE(stack.is_stopped());  // NOLINT(bugprone-use-after-move)
    EXPECT_EQ(stack.size(), 0U);
    stack.start(street);
    EXPECT_EQ(stack.size(), 1U);
    EXPECT_TRUE(stack.top_is<Booth>());
}

struct Stocked : fsm::State {
    std::map<int, std::string> labels{{1, "apples"}};
};
struct Opening : Stocked {};
struct ResettableChart : Chart<Stocked, Opening, Bench> {
    static constexpr bool can_reset = true;
};

TEST(Ownership, ResetMakesAnInitialStateThatOwnsThings) {
    Street street;
    fsm::Machine<ResettableChart> machine;
    machine.start_in(street, Bench{});
    machine.reset(street);
    EXPECT_EQ(machine.get_if<Stocked>()->labels.at(1), "apples");
}

}  // namespace
}  // namespace market

#include <gtest/gtest.h>

#include "support/shipped.hpp"

namespace dusk {
namespace {

TEST(Bag, HoldsFifteenKindsAndClosesUpAnEmptySlot) {
    Bag bag;
    for (ItemId item = 0; item < Bag::slot_count; ++item) ASSERT_TRUE(bag.add(item, 99));
    EXPECT_FALSE(bag.add(15));
    EXPECT_FALSE(bag.add(3));
    EXPECT_TRUE(bag.remove(3, 99));
    EXPECT_EQ(bag.item_in(3), 4);
    EXPECT_TRUE(bag.add(3));
    EXPECT_EQ(bag.item_in(14), 3);
}

TEST(Bag, AResultMayTakeTheSlotThatAnIngredientFrees) {
    const Items items{{}, {{0, 1, 20, 1}}};
    Bag bag;
    for (ItemId item = 0; item < Bag::slot_count; ++item) bag.add(item, 2);
    EXPECT_EQ(bag.craft(items, 0, 1), Reason::no_room);
    bag.remove(1);
    EXPECT_EQ(bag.craft(items, 1, 0), std::nullopt);
    EXPECT_EQ(bag.item_in(14), 20);
}

TEST(Bag, MakesEveryRecipeInEitherOrder) {
    const std::vector<std::tuple<const char*, const char*, const char*, int>> recipes{
        {"herb", "water", "potion", 1},         {"potion", "potion", "elixir", 1},
        {"saltpetre", "charcoal", "powder", 1}, {"powder", "iron", "bullet", 6},
        {"sulphur", "bamboo", "smoke_bomb", 1}, {"powder", "bamboo", "thunder_bomb", 1}};
    for (const auto& [one, other, result, count] : recipes) {
        for (const auto& [first, second] : {std::pair{one, other}, {other, one}}) {
            Bag bag;
            bag.add(item_called(first));
            bag.add(item_called(second));
            EXPECT_EQ(bag.craft(shipped().content.items, item_called(first), item_called(second)), std::nullopt);
            EXPECT_EQ(bag.slots().size(), 1U);
            EXPECT_EQ(bag.count(item_called(result)), count) << result;
        }
    }
}

}  // namespace
}  // namespace dusk

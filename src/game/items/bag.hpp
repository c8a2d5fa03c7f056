#pragma once

#include <optional>

#include "game/fixed_vector.hpp"
#include "game/items/items.hpp"
#include "game/reason.hpp"

namespace dusk {

/// What she carries. An item takes one slot, in the order of arrival, and a slot that empties closes up.
class Bag {
public:
    static constexpr int columns = 5;
    static constexpr int rows = 3;
    static constexpr int slot_count = columns * rows;
    static constexpr int stack_limit = 99;

    struct Slot {
        ItemId item = 0;
        int count = 0;

        bool operator==(const Slot&) const = default;
    };

    const FixedVector<Slot, slot_count>& slots() const { return slots_; }
    std::optional<ItemId> item_in(int slot) const;
    int count(ItemId item) const;

    /// Both do all of it and return true, or change nothing.
    bool add(ItemId item, int amount = 1);
    bool remove(ItemId item, int amount = 1);

    /// Returns why not, and then changes nothing.
    std::optional<Reason> craft(const Items& items, ItemId first, ItemId second);
    std::optional<Reason> why_not_craft(const Items& items, ItemId first, ItemId second) const;
    /// The recipe to craft first, if what she has would make `wanted` in one step or two. Else null.
    const Recipe* first_step_towards(const Items& items, ItemId wanted) const;

    /// What the item key uses: the one she picked, or else the first that may be.
    std::optional<ItemId> quick_item(const Items& items) const;
    void pick_next_quick_item(const Items& items);
    /// Does nothing unless she has it, and it may be the quick item.
    void pick(const Items& items, ItemId item);
    std::optional<ItemId> picked() const { return picked_; }

    bool operator==(const Bag&) const = default;

private:
    FixedVector<Slot, slot_count> slots_;
    std::optional<ItemId> picked_;
};

}  // namespace dusk

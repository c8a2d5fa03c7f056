// The bag that a lesson's small menus work on. It moves the selection, and leaves opening and closing to them.
#pragma once

#include "game/items/bag.hpp"

namespace dusk::lessons {

/// The panels always open in this order.
enum class Panel : std::uint8_t { bag, actions, craft };
inline constexpr int panel_count = 3;

struct PouchData {
    static constexpr int slots = 4;

    Bag bag;
    int first = 0;   // the slot that is selected in the bag
    int second = 0;  // and in the panel for crafting
    int depth = 0;   // how many panels are open

    // In this tick.
    int closed = 0;  // panels
    std::optional<ItemId> made;
    std::optional<Reason> refusal;

    bool is_on_top(Panel panel) const { return depth == static_cast<int>(panel) + 1; }
    bool operator==(const PouchData&) const = default;
};

struct Pouch {
    /// Combines the two selected items. False if they make nothing.
    bool craft();

    PouchData& self;
    const Items& items;
};

enum class Key : std::uint8_t { bag, confirm, cancel };

}  // namespace dusk::lessons

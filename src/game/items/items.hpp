// The items and recipes of assets/data/items.toml.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dusk {

/// An index into `Items::all`.
using ItemId = int;

enum class ItemEffect : std::uint8_t { none, heal, smoke, bomb };

struct Item {
    std::string id;
    ItemEffect effect = ItemEffect::none;
    std::optional<int> amount;  // of healing; without one it heals fully
    bool quick = false;
    int drop = 1;
};

struct Recipe {
    ItemId first = 0;
    ItemId second = 0;
    ItemId result = 0;
    int count = 1;

    bool uses(ItemId item) const { return first == item || second == item; }
    ItemId partner_of(ItemId item) const { return first == item ? second : first; }
};

struct Items {
    std::vector<Item> all;
    std::vector<Recipe> recipes;
    ItemId ammo = 0;

    const Item& operator[](ItemId item) const { return all.at(static_cast<std::size_t>(item)); }
    std::optional<ItemId> find(std::string_view id) const;
    std::vector<std::string> ids() const;

    /// In either order; null if they do not combine.
    const Recipe* recipe_for(ItemId one, ItemId other) const;
    bool is_ingredient(ItemId item) const;
};

}  // namespace dusk

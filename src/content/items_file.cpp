#include <fmt/format.h>

#include "content/data_files.hpp"
#include "content/suggest.hpp"
#include "game/items/bag.hpp"

namespace dusk {
namespace {

ItemEffect read_effect(TomlFile& file, const std::string& key) {
    if (!file.has(key)) return ItemEffect::none;
    const std::string effect = file.text(key);
    if (effect == "heal") return ItemEffect::heal;
    if (effect == "smoke") return ItemEffect::smoke;
    if (effect == "bomb") return ItemEffect::bomb;
    file.fail(key, fmt::format("is '{}'; it should be heal, smoke or bomb", effect));
}

Item read_item(TomlFile& file, const std::string& table, const Items& earlier) {
    Item item{file.text(table + "id"), read_effect(file, table + "effect")};
    // Scenarios name items, and are read in any letter case and split at spaces and dots.
    if (item.id.empty() || item.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        file.fail(table + "id", fmt::format("is '{}'; use only small letters, digits and _", item.id));
    }
    if (earlier.find(item.id)) file.fail(table + "id", fmt::format("repeats '{}'; each item needs its own", item.id));
    if (file.has(table + "amount")) item.amount = file.whole(table + "amount", 1, 100'000);
    if (file.has(table + "drop")) item.drop = file.whole(table + "drop", 1, Bag::stack_limit);
    item.quick = file.has(table + "quick") && file.flag(table + "quick");
    if (item.quick && item.effect == ItemEffect::none) file.fail(table + "quick", "needs the item to have an effect");
    return item;
}

Recipe read_recipe(TomlFile& file, const std::string& table, const Items& items) {
    if (file.length(table + "from") != 2) file.fail(table + "from", "should list exactly two items");
    Recipe recipe{read_item_id(file, table + "from.0", items), read_item_id(file, table + "from.1", items),
                  read_item_id(file, table + "makes", items)};
    if (file.has(table + "count")) recipe.count = file.whole(table + "count", 1, Bag::stack_limit);
    if (items.recipe_for(recipe.first, recipe.second) != nullptr) {
        file.fail(table + "from", "repeats an earlier recipe's pair; two items can make only one thing");
    }
    return recipe;
}

}  // namespace

ItemId read_item_id(TomlFile& file, const std::string& key, const Items& items) {
    const std::string id = file.text(key);
    if (const auto item = items.find(id)) return *item;
    file.fail(key, fmt::format("is '{}', which is no item{}; the items are {}", id, did_you_mean(id, items.ids()),
                               fmt::join(items.ids(), ", ")));
}

Items read_items(TomlFile& file) {
    Items items;
    int kinds_of_ammo = 0;
    for (int index = 0; index < file.length("item"); ++index) {
        const std::string table = fmt::format("item.{}.", index);
        items.all.push_back(read_item(file, table, items));
        if (file.has(table + "ammo") && file.flag(table + "ammo")) {
            items.ammo = index;
            ++kinds_of_ammo;
        }
    }
    if (kinds_of_ammo != 1) file.fail("item", "should have exactly one entry with ammo = true");
    for (int index = 0; file.has("recipe") && index < file.length("recipe"); ++index) {
        items.recipes.push_back(read_recipe(file, fmt::format("recipe.{}.", index), items));
    }
    file.reject_unread_keys();
    return items;
}

}  // namespace dusk

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "content/data_files.hpp"
#include "content/suggest.hpp"
#include "game/items/bag.hpp"

namespace dusk {
namespace {

ItemEffect read_effect(TomlFile& file, const std::string& key) {
    const std::string effect = file.text(key);
    if (effect == "none") return ItemEffect::none;
    if (effect == "heal") return ItemEffect::heal;
    if (effect == "smoke") return ItemEffect::smoke;
    if (effect == "bomb") return ItemEffect::bomb;
    file.fail(key, fmt::format("is '{}'; it should be heal, smoke or bomb", effect));
}

std::string read_new_id(TomlFile& file, const std::string& key, std::set<std::string>& earlier) {
    std::string id = file.text(key);
    // Scenarios name items, and are read in any letter case and split at spaces and dots.
    if (id.empty() || id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
        file.fail(key, fmt::format("is '{}'; use only small letters, digits and _", id));
    }
    if (!earlier.insert(id).second) file.fail(key, fmt::format("repeats '{}'; each item needs its own", id));
    return id;
}

void read_item(TomlFile& file, const std::string& table, Item& item) {
    if (file.has(table + "effect")) item.effect = read_effect(file, table + "effect");
    if (file.has(table + "amount")) item.amount = file.whole(table + "amount", 1, 100'000);
    if (file.has(table + "drop")) item.drop = file.whole(table + "drop", 1, Bag::stack_limit);
    if (file.has(table + "quick")) item.quick = file.flag(table + "quick");
    if (item.quick && item.effect == ItemEffect::none) file.fail(table + "quick", "needs the item to have an effect");
}

void read_item_list(TomlFile& file, Items& items) {
    std::set<ItemId> ammo_beneath;
    if (!items.all.empty()) ammo_beneath.insert(items.ammo);
    std::set<ItemId> ammo_here;
    std::set<std::string> ids;
    for (int index = 0; index < file.length("item"); ++index) {
        const std::string table = fmt::format("item.{}.", index);
        const std::string id = read_new_id(file, table + "id", ids);
        if (!items.find(id)) items.all.push_back({id});
        const ItemId item = *items.find(id);
        read_item(file, table, items.all.at(static_cast<std::size_t>(item)));
        if (!file.has(table + "ammo")) continue;
        ammo_beneath.erase(item);
        if (file.flag(table + "ammo")) ammo_here.insert(item);
    }
    const std::set<ItemId>& ammo = ammo_here.empty() ? ammo_beneath : ammo_here;
    if (ammo.size() != 1) file.fail("item", "should have exactly one entry with ammo = true");
    items.ammo = *ammo.begin();
}

void read_recipe_list(TomlFile& file, Items& items) {
    std::set<std::pair<ItemId, ItemId>> pairs;
    for (int index = 0; index < file.length("recipe"); ++index) {
        const std::string table = fmt::format("recipe.{}.", index);
        if (file.length(table + "from") != 2) file.fail(table + "from", "should list exactly two items");
        const ItemId first = read_item_id(file, table + "from.0", items);
        const ItemId second = read_item_id(file, table + "from.1", items);
        if (!pairs.insert(std::minmax(first, second)).second) {
            file.fail(table + "from", "repeats an earlier recipe's pair; two items can make only one thing");
        }
        const Recipe* beneath = items.recipe_for(first, second);
        Recipe& recipe = beneath != nullptr ? items.recipes.at(static_cast<std::size_t>(beneath - items.recipes.data()))
                                            : items.recipes.emplace_back(Recipe{first, second});
        if (beneath == nullptr || file.has(table + "makes")) recipe.result = read_item_id(file, table + "makes", items);
        if (file.has(table + "count")) recipe.count = file.whole(table + "count", 0, Bag::stack_limit);
    }
    std::erase_if(items.recipes, [](const Recipe& recipe) { return recipe.count == 0; });
}

}  // namespace

ItemId read_item_id(TomlFile& file, const std::string& key, const Items& items) {
    const std::string id = file.text(key);
    if (const auto item = items.find(id)) return *item;
    file.fail(key, fmt::format("is '{}', which is no item{}; the items are {}", id, did_you_mean(id, items.ids()),
                               fmt::join(items.ids(), ", ")));
}

Bag read_bag(TomlFile& file, const std::string& key, const Items& items) {
    Bag bag;
    read_list(file, key, Bag::slot_count, [&](const std::string& slot) {
        const ItemId item = read_item_id(file, slot + ".item", items);
        if (!bag.add(item, file.whole(slot + ".count", 1, Bag::stack_limit)))
            file.fail(slot, "does not fit the bag; list an item once");
    });
    return bag;
}

Items read_items(TomlFile& file, Items items) {
    if (file.has("item") || items.all.empty()) read_item_list(file, items);
    if (file.has("recipe")) read_recipe_list(file, items);
    file.reject_unread_keys();
    return items;
}

}  // namespace dusk

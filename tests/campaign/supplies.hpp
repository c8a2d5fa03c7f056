// A test player's bag: what to craft, the way through the menus, and when to drink or throw.
#pragma once

#include "campaign/sight.hpp"
#include "game/enemies/chief.hpp"

namespace dusk {

/// The first recipe that she has the makings for and a use for.
inline const Recipe* recipe_wanted(const Sight& sight) {
    const auto is_wanted = [&](ItemId result) {
        if (sight.skill.style == Style::sniper)
            return result == sight.item("potion") || result == sight.item("powder") ||
                   result == sight.content.items.ammo;
        if (result == sight.item("elixir")) return sight.carried("potion") > 4;
        if (result == sight.item("smoke_bomb")) return sight.carried("smoke_bomb") == 0;
        return result != sight.content.items.ammo || sight.carried("bamboo") == 0;  // bombs have first call on powder
    };
    const Bag& bag = sight.world.bag;
    for (const Recipe& recipe : sight.content.items.recipes) {
        if (bag.count(recipe.first) == 0 || bag.why_not_craft(sight.content.items, recipe.first, recipe.second))
            continue;
        if (is_wanted(recipe.result)) return &recipe;
    }
    return nullptr;
}

/// The next key towards choosing this item in the bag's grid.
inline Button key_to_choose(const Sight& sight, const screens::ItemPanel& panel, ItemId item) {
    const auto& slots = sight.world.bag.slots();
    const auto slot = static_cast<int>(std::ranges::find(slots, item, &Bag::Slot::item) - slots.begin());
    const int across = slot % Bag::columns - panel.selected % Bag::columns;
    if (across != 0) return across > 0 ? Button::right : Button::left;
    if (slot != panel.selected) return slot > panel.selected ? Button::down : Button::up;
    return Button::confirm;
}

/// The next key in Bag, Actions or Craft.
inline Button key_to_craft(const Sight& sight) {
    const screens::Stack& stack = sight.game.stack;
    const Recipe* recipe = recipe_wanted(sight);
    if (recipe == nullptr) return Button::cancel;
    if (const auto* bag = stack.top_if<screens::Bag>()) return key_to_choose(sight, *bag, recipe->first);
    if (const auto* craft = stack.top_if<screens::Craft>()) return key_to_choose(sight, *craft, recipe->second);
    return sight.game.selected(sight.content) == "craft" ? Button::confirm : Button::down;
}

inline auto enemies_near(const Sight& sight, Vec point, int radius) {
    return std::ranges::count_if(sight.world.enemies, [&](const EnemyData& enemy) {
        return enemy.is_in_play() && is_within(point, enemy.body.centre(), radius);
    });
}

inline std::optional<std::string_view> medicine_wanted(const Sight& sight) {
    const int missing = sight.her.full_health(sight.tuning) - sight.her.health;
    const int dose = sight.content.items[sight.item("potion")].amount.value();
    if (missing >= dose * 4 / 3 && sight.carried("elixir") > 0) return "elixir";
    const int potions = sight.carried("potion");
    if (potions > 0 && missing >= (potions > 2 ? dose / 2 : dose)) return "potion";
    return std::nullopt;
}

/// For a huddle or a boss. One is kept while there is rock to break.
inline bool wants_thunder(const Sight& sight, const EnemyData& foe) {
    const int bombs = sight.carried("thunder_bomb");
    if (bombs == 0) return false;
    const Vec burst = sight.bomb_burst(sight.her.body.feet, sight.her.body.facing);
    if (enemies_near(sight, burst, sight.tuning.items.bomb_radius) < (foe.kind().is_boss ? 1 : 2)) return false;
    return bombs > 1 || foe.kind().is_boss || cracks_in(sight.level, sight.terrain).empty();
}

/// For a crowd, or for a lookout who is about to see her.
inline bool wants_smoke(const Sight& sight) {
    if (sight.carried("smoke_bomb") == 0 || !sight.world.smoke.empty()) return false;
    const Body& her = sight.her.body;
    const auto is_watching = [&](const EnemyData& enemy) {
        return enemy.owes_alarm && enemy.is_in_play() && enemy.is<behaviour::Unaware>() &&
               enemy.body.facing == -her.facing && sight.side_of(enemy.body.feet) == her.facing &&
               is_within(enemy.body.feet, her.feet, sight.tuning.enemies.sight + tile_size);
    };
    return enemies_near(sight, her.centre(), sight.tuning.items.smoke_radius) >= 3 ||
           std::ranges::any_of(sight.world.enemies, is_watching);
}

/// An item roots her, so she needs him far off, or getting over something. A boss answers a drink from afar.
inline bool gives_her_time(const Sight& sight, const EnemyData& enemy) {
    using namespace behaviour;
    const int reach = enemy.kind().is_boss ? 13 * tile_size : 5 * tile_size;
    if (!enemy.is_in_play() || !is_within(enemy.body.feet, sight.her.body.feet, sight.tuning.enemies.reach_x))
        return true;
    if (enemy.is<Recover>()) return sight.tuning.of(*enemy.move).recover - enemy.age() > sight.tuning.items.use / 2;
    return enemy.is<Staggered, Broken, Unaware, chief::Roar>() ||
           (!enemy.is<Attacking>() && !is_within(enemy.body.feet, sight.her.body.feet, reach));
}

/// What to drink or throw now.
inline std::optional<std::string_view> item_wanted(const Sight& sight, const EnemyData* foe) {
    std::optional<std::string_view> item = medicine_wanted(sight);
    if (sight.skill.style == Style::masher) return item;
    if (!item && sight.skill.style == Style::all_round) {
        if (wants_smoke(sight)) item = "smoke_bomb";
        if (foe != nullptr && wants_thunder(sight, *foe)) item = "thunder_bomb";
    }
    const auto is_no_danger = [&](const EnemyData& enemy) { return gives_her_time(sight, enemy); };
    return item && std::ranges::all_of(sight.world.enemies, is_no_danger) ? item : std::nullopt;
}

}  // namespace dusk

// A test player's bag: what to craft, the way through the menus, and when to drink or throw.
#pragma once

#include "campaign/sight.hpp"
#include "game/enemies/chief.hpp"

namespace dusk {

/// The first recipe that she has the makings for and a use for.
inline const Recipe* recipe_wanted(const Sight& sight) {
    const auto is_wanted = [&](ItemId result) {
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

inline auto enemies_near(const Sight& sight, int ahead, int radius) {
    const Vec point = sight.her.body.feet + Vec{sight.her.body.facing * ahead, 0};
    return std::ranges::count_if(sight.world.enemies, [&](const EnemyData& enemy) {
        return !enemy.is_dead() && is_within(point, enemy.body.feet, radius);
    });
}

inline std::optional<std::string_view> medicine_wanted(const Sight& sight) {
    const int missing = sight.tuning.hero.health - sight.her.health;
    const int dose = sight.content.items[sight.item("potion")].amount.value();
    if (missing >= dose * 4 / 3 && sight.carried("elixir") > 0) return "elixir";
    const int potions = sight.carried("potion");
    if (potions > 0 && missing >= (potions > 2 ? dose / 2 : dose)) return "potion";
    return std::nullopt;
}

/// For a huddle or the chief. One is kept while there is rock to break.
inline bool wants_thunder(const Sight& sight, const EnemyData& foe) {
    const int bombs = sight.carried("thunder_bomb");
    const int worth_it = foe.kind().is_boss ? 1 : 3;
    if (bombs == 0 || enemies_near(sight, sight.bomb_range(), sight.tuning.items.bomb_radius) < worth_it) return false;
    return bombs > 1 || sight.cracks().empty();
}

/// For a camp.
inline bool wants_smoke(const Sight& sight) {
    const int radius = sight.tuning.items.smoke_radius;
    return sight.carried("smoke_bomb") > 0 && sight.world.smoke.empty() && enemies_near(sight, radius / 2, radius) >= 4;
}

/// An item roots her, so she needs her foe far off, or getting over something.
inline bool gives_her_time(const Sight& sight, const EnemyData& foe) {
    const bool is_far = sight.distance_to(foe.body.feet) > 5 * tile_size && !foe.is<behaviour::Attacking>();
    return is_far || foe.is<behaviour::Recover, behaviour::Staggered, chief::Roar>();
}

/// What to drink or throw now.
inline std::optional<std::string_view> item_wanted(const Sight& sight, const EnemyData* foe) {
    if (foe != nullptr && !gives_her_time(sight, *foe)) return std::nullopt;
    if (const auto medicine = medicine_wanted(sight)) return medicine;
    if (foe != nullptr && wants_thunder(sight, *foe)) return "thunder_bomb";
    if (wants_smoke(sight)) return "smoke_bomb";
    return std::nullopt;
}

}  // namespace dusk

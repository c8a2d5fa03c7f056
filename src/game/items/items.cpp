#include "game/items/items.hpp"

#include <algorithm>

namespace dusk {

std::optional<ItemId> Items::find(std::string_view id) const {
    const auto found = std::ranges::find(all, id, &Item::id);
    if (found == all.end()) return std::nullopt;
    return static_cast<ItemId>(found - all.begin());
}

std::vector<std::string> Items::ids() const {
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &Item::id);
    return names;
}

const Recipe* Items::recipe_for(ItemId one, ItemId other) const {
    const auto found = std::ranges::find_if(
        recipes, [&](const Recipe& recipe) { return recipe.uses(one) && recipe.partner_of(one) == other; });
    return found == recipes.end() ? nullptr : &*found;
}

bool Items::is_ingredient(ItemId item) const {
    return std::ranges::any_of(recipes, [item](const Recipe& recipe) { return recipe.uses(item); });
}

}  // namespace dusk

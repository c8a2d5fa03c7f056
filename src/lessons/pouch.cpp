#include "lessons/pouch.hpp"

namespace dusk::lessons {

bool Pouch::craft() {
    const std::optional<ItemId> first = self.bag.item_in(self.first);
    const std::optional<ItemId> second = self.bag.item_in(self.second);
    self.refusal = first && second ? self.bag.craft(items, *first, *second) : Reason::no_recipe;
    if (!self.refusal) self.made = items.recipe_for(*first, *second)->result;
    return !self.refusal;
}

}  // namespace dusk::lessons

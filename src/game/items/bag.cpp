#include "game/items/bag.hpp"

namespace dusk {

std::optional<ItemId> Bag::item_in(int slot) const {
    const auto index = static_cast<std::size_t>(slot);
    if (index >= slots_.size()) return std::nullopt;
    return slots_[index].item;
}

int Bag::count(ItemId item) const {
    const Slot* slot = std::ranges::find(slots_, item, &Slot::item);
    return slot == slots_.end() ? 0 : slot->count;
}

bool Bag::add(ItemId item, int amount) {
    if (amount > stack_limit - count(item)) return false;
    Slot* slot = std::ranges::find(slots_, item, &Slot::item);
    if (slot != slots_.end()) {
        slot->count += amount;
        return true;
    }
    if (slots_.full()) return false;
    slots_.push_back({item, amount});
    return true;
}

bool Bag::remove(ItemId item, int amount) {
    if (count(item) < amount) return false;
    slots_.erase_if([&](Slot& slot) { return slot.item == item && (slot.count -= amount) == 0; });
    if (picked_ == item && count(item) == 0) picked_.reset();
    return true;
}

std::optional<Reason> Bag::craft(const Items& items, ItemId first, ItemId second) {
    const Recipe* recipe = items.recipe_for(first, second);
    if (recipe == nullptr) return Reason::no_recipe;
    // Working on a copy makes it all or nothing, and lets the result take a slot that the ingredients free.
    Bag after = *this;
    if (!after.remove(first) || !after.remove(second)) return first == second ? Reason::needs_two : Reason::no_item;
    if (!after.add(recipe->result, recipe->count)) return Reason::no_room;
    *this = after;
    return std::nullopt;
}

std::optional<Reason> Bag::why_not_craft(const Items& items, ItemId first, ItemId second) const {
    return Bag(*this).craft(items, first, second);
}

const Recipe* Bag::first_step_towards(const Items& items, ItemId wanted) const {
    const auto last_step = [&](const Bag& bag) {
        return std::ranges::find_if(items.recipes, [&](const Recipe& recipe) {
            return recipe.result == wanted && !bag.why_not_craft(items, recipe.first, recipe.second);
        });
    };
    if (const auto only = last_step(*this); only != items.recipes.end()) return &*only;
    for (const Recipe& first : items.recipes) {
        Bag after = *this;
        if (!after.craft(items, first.first, first.second) && last_step(after) != items.recipes.end()) return &first;
    }
    return nullptr;
}

std::optional<ItemId> Bag::quick_item(const Items& items) const {
    if (picked_) return picked_;
    const Slot* first = std::ranges::find_if(slots_, [&](const Slot& slot) { return items[slot.item].quick; });
    if (first == slots_.end()) return std::nullopt;
    return first->item;
}

void Bag::pick(const Items& items, ItemId item) {
    if (count(item) > 0 && items[item].quick) picked_ = item;
}

void Bag::pick_next_quick_item(const Items& items) {
    const std::optional<ItemId> current = quick_item(items);
    if (!current) return;
    auto index = static_cast<std::size_t>(std::ranges::find(slots_, *current, &Slot::item) - slots_.begin());
    do {
        index = (index + 1) % slots_.size();
    } while (!items[slots_[index].item].quick);
    picked_ = slots_[index].item;
}

}  // namespace dusk

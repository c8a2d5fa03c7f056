#pragma once

#include "screens/game.hpp"

namespace dusk {

inline int selection(const screens::Stack& stack, std::size_t level) {
    const auto* menu = stack.get_if<screens::Menu>(level);
    return menu != nullptr ? menu->selected : 0;
}
inline int selection(const screens::Stack& stack) { return selection(stack, stack.size() - 1); }

/// The rules of the bag and crafting, as a judge of one keystroke.
struct Stroke {
    const Game& before;
    const Game& after;
    Buttons key;
    const Items& items;

    bool is_on(std::string_view screen) const { return before.stack.top_name() == screen; }
    bool opens(std::string_view screen) const {
        return after.stack.top_name() == screen && after.stack.size() == before.stack.size() + 1 &&
               selection(after.stack) == 0;
    }
    bool changes_nothing() const { return after.stack == before.stack && after.world == before.world; }
    bool keeps_what_is_beneath() const {
        for (std::size_t level = 0; level < after.stack.size(); ++level) {
            if (after.stack.name_at(level) != before.stack.name_at(level)) return false;
            if (selection(after.stack, level) != selection(before.stack, level)) return false;
        }
        return true;
    }

    bool moves_one_slot_within_the_grid() const {
        const int from = selection(before.stack);
        const int to = selection(after.stack);
        if (key.has(Button::left)) return to == (from % Bag::columns == 0 ? from : from - 1);
        if (key.has(Button::right)) return to == (from % Bag::columns == Bag::columns - 1 ? from : from + 1);
        if (key.has(Button::up)) return to == (from < Bag::columns ? from : from - Bag::columns);
        return !key.has(Button::down) || to == (from + Bag::columns >= Bag::slot_count ? from : from + Bag::columns);
    }

    bool crafts_all_or_nothing() const {
        const auto& craft = *before.stack.top_if<screens::Craft>();
        const std::optional<ItemId> second = craft.item(before.world);
        const auto recipe = std::ranges::find_if(items.recipes, [&](const Recipe& some) {
            return second && std::minmax(some.first, some.second) == std::minmax(craft.first, *second);
        });
        if (recipe == items.recipes.end()) return changes_nothing();
        bool is_possible = true;
        bool is_done = after.stack.top_name() == "Bag" && keeps_what_is_beneath();
        for (ItemId item = 0; item < static_cast<ItemId>(items.all.size()); ++item) {
            const int left =
                before.world.bag.count(item) - (item == recipe->first ? 1 : 0) - (item == recipe->second ? 1 : 0);
            const int wanted = left + (item == recipe->result ? recipe->count : 0);
            is_possible = is_possible && left >= 0 && wanted <= Bag::stack_limit;
            is_done = is_done && after.world.bag.count(item) == wanted;
        }
        return is_possible ? is_done : changes_nothing();
    }

    std::string_view broken_by_confirm() const {
        if (is_on("Bag")) {
            const bool has_item = before.world.bag.item_in(selection(before.stack)).has_value();
            return (has_item ? opens("Actions") : changes_nothing()) ? "" : "confirm_opens_actions";
        }
        if (is_on("Craft")) return crafts_all_or_nothing() ? "" : "crafting_is_all_or_nothing";
        return after.stack.top_name() != "Craft" || opens("Craft") ? "" : "craft_opens_a_second_bag";
    }

    std::string_view broken_rule() const {
        if (is_on("Play")) return !key.has(Button::bag) || opens("Bag") ? "" : "bag_opens_with_b";
        if (!is_on("Bag") && !is_on("Actions") && !is_on("Craft")) return "";
        if (key.has(Button::confirm)) return broken_by_confirm();
        if (key.has(Button::cancel)) {
            const bool pops_one = after.stack.size() == before.stack.size() - 1 && keeps_what_is_beneath();
            return pops_one && after.world == before.world ? "" : "cancel_goes_back_one_step";
        }
        if (after.world != before.world) return "input_falls_down_the_stack";
        if (after.stack.size() != (key.has(Button::bag) ? 1 : before.stack.size())) return "input_falls_down_the_stack";
        return is_on("Actions") || moves_one_slot_within_the_grid() ? "" : "bag_opens_with_b";
    }
};

}  // namespace dusk

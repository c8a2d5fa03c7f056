// The bag, and the two screens that open from it.
#include "screens/screens.hpp"

namespace dusk::screens {

Stay ItemPanel::on(Stage& stage, ArrowPressed arrow) {
    return move_selection(stage, arrow.towards, dusk::Bag::columns, dusk::Bag::rows);
}

// Bag

To<Push<Actions>> Bag::on(Stage& stage, ConfirmPressed) {
    const std::optional<ItemId> chosen = item(stage.world);
    if (!chosen) return handled;
    stage.cue(CueKind::menu_confirm);
    return push<Actions>(*chosen);
}

To<Pop<>> Bag::on(Stage& stage, BagPressed) {
    stage.cue(CueKind::menu_close);
    return pop;
}

// Actions

std::optional<Reason> Actions::why_not(Entry entry, const World& world, const Content& content) const {
    if (entry == Entry::use) return world.why_not_use(content, item);
    if (entry == Entry::drop) return world.why_not_drop(item);
    if (!content.items.is_ingredient(item)) return Reason::makes_nothing;
    return std::nullopt;
}

Stay Actions::on(Stage& stage, ArrowPressed arrow) { return move_selection(stage, arrow.towards, 1, entries.size()); }

To<Unwind, Push<Craft>, Pop<>> Actions::on(Stage& stage, ConfirmPressed) {
    const auto entry = static_cast<Entry>(selected);
    if (const auto reason = why_not(entry, stage.world, stage.content)) return stage.decline(*reason);
    if (entry == Entry::craft) {
        stage.cue(CueKind::menu_confirm);
        return push<Craft>(item);
    }
    if (entry == Entry::drop) {
        stage.world.drop_item(item);
        stage.cue(CueKind::drop, item, 1);
        return pop;
    }
    stage.world.use_item(stage.content, item, stage.journal);
    return unwind;
}

To<Pop<>> Actions::on(Stage&, Crafted) { return pop; }

// Craft

To<Pop<Crafted>> Craft::on(Stage& stage, ConfirmPressed) {
    const std::optional<ItemId> second = item(stage.world);
    if (!second) return handled;
    const Items& items = stage.content.items;
    if (const auto reason = stage.world.bag.craft(items, first, *second)) return stage.decline(*reason);
    const Recipe& recipe = *items.recipe_for(first, *second);
    stage.cue(CueKind::craft, recipe.result, recipe.count);
    return pop_with(Crafted{});
}

}  // namespace dusk::screens

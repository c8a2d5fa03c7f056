// The bag, and the two screens that open from it.
#include "screens/screens.hpp"

namespace dusk::screens {

Stay ItemPanel::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, arrow.towards, dusk::Bag::columns, dusk::Bag::rows);
}

// Bag

To<Push<Actions>> Bag::on(ScreenContext& context, ConfirmPressed) {
    const std::optional<ItemId> chosen = item(context.world);
    if (!chosen) return handled;
    context.cue(CueKind::menu_confirm);
    return push<Actions>(*chosen);
}

To<Pop<>> Bag::on(ScreenContext& context, BagPressed) {
    context.cue(CueKind::menu_close);
    return pop;
}

// Actions

std::optional<Reason> Actions::why_not(Entry entry, const World& world, const Content& content) const {
    if (entry == Entry::use) return world.why_not_use(content, item);
    if (entry == Entry::drop) return world.why_not_drop(item);
    if (!content.items.is_ingredient(item)) return Reason::makes_nothing;
    return std::nullopt;
}

Stay Actions::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, arrow.towards, 1, entries.size());
}

To<Unwind, Push<Craft>, Pop<>> Actions::on(ScreenContext& context, ConfirmPressed) {
    const auto entry = static_cast<Entry>(selected);
    if (const auto reason = why_not(entry, context.world, context.content)) return context.decline(*reason);
    if (entry == Entry::craft) {
        context.cue(CueKind::menu_confirm);
        return push<Craft>(item);
    }
    if (entry == Entry::drop) {
        context.world.drop_item(context.content, item);
        context.cue(CueKind::drop, item, 1);
        context.bag_changed();
        return pop;
    }
    context.world.use_item(context.content, item, context.journal);
    return unwind;
}

To<Pop<>> Actions::on(ScreenContext&, Crafted) { return pop; }

// Craft

To<Pop<Crafted>> Craft::on(ScreenContext& context, ConfirmPressed) {
    const std::optional<ItemId> second = item(context.world);
    if (!second) return handled;
    const Items& items = context.content.items;
    if (const auto reason = context.world.bag.craft(items, first, *second)) return context.decline(*reason);
    const Recipe& recipe = *items.recipe_for(first, *second);
    context.cue(CueKind::craft, recipe.result, recipe.count);
    context.bag_changed();
    return pop_with(Crafted{});
}

}  // namespace dusk::screens

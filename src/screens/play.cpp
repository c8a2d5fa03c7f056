// The screen in which the world runs.
#include "screens/screens.hpp"

namespace dusk::screens {

To<Replace<Ending>, Replace<Title>> Play::on(ScreenContext& context, Tick) {
    World& world = context.world;
    const std::size_t level = world.level_index;
    world.hero.damage_taken = context.preferences[Preference::damage];
    world.tick(context.content, context.intent, context.journal, context.staged_blow);

    context.wants_save = world.wants_save;
    if (mode == Mode::training && (world.is_finished() || world.level_index != level)) return replace<Title>;
    if (world.is_finished()) return replace<Ending>;
    return handled;
}

To<Push<Bag>> Play::on(ScreenContext& context, BagPressed) {
    if (context.world.hero.is<movement::Dead>()) return refuse(Reason::dead);
    context.cue(CueKind::menu_open);
    return push<Bag>;
}

To<Push<Pause>> Play::on(ScreenContext& context, PausePressed) {
    context.cue(CueKind::menu_open);
    return push<Pause>;
}

static_assert(Hero::buttons == buttons_where([](const ButtonRow& row) { return row.press_for == PressFor::hero; }),
              "a button for the hero must be in Hero::buttons, and be offered in Hero::offer_presses");

// The hero hears it at the proper point of her tick, or after the hit-stop.
Stay Play::on(ScreenContext& context, Press press) {
    if (!Hero::buttons.has(press.button)) return unhandled;
    context.world.hero.presses.press(press.button, context.content.tuning.hero.input_buffer);
    return handled;
}

To<Replace<Title>> Play::on(ScreenContext&, Abandoned) { return replace<Title>; }

}  // namespace dusk::screens

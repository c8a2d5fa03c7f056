// The screen in which the world runs.
#include "screens/screens.hpp"

namespace dusk::screens {

To<Replace<Ending>, Replace<Title>> Play::on(ScreenContext& context, Tick) {
    World& world = context.world;
    const std::size_t level = world.level_index;
    const bool had_begun = world.level_ticks > 0;
    const bool was_at_shrine = world.at_shrine;
    world.hero.damage_taken = context.preferences[Preference::damage];
    world.tick(context.content, context.intent, context.journal, context.staged_blow);

    const bool has_just_begun = !had_begun && world.level_ticks > 0;
    // On leaving a shrine as well as on reaching it, to keep what she crafted there.
    if (mode == Mode::campaign && (has_just_begun || world.at_shrine != was_at_shrine)) {
        context.saved = Save::of(world, context.content);
        context.request = Request::save;
    }
    if (mode == Mode::training && (world.finished || world.level_index != level)) return replace<Title>;
    if (world.finished) return replace<Ending>;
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

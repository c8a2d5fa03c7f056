// The screen in which the world runs.
#include "screens/screens.hpp"

namespace dusk::screens {

To<Replace<Ending>, Replace<Title>> Play::on(Stage& stage, Tick) {
    World& world = stage.world;
    const std::size_t level = world.level_index;
    const bool had_begun = world.level_ticks > 0;
    const bool was_at_shrine = world.at_shrine;
    world.hero.damage_taken = stage.preferences[Preference::damage];
    world.tick(stage.content, stage.intent, stage.journal, stage.staged_blow);

    const bool has_just_begun = !had_begun && world.level_ticks > 0;
    // On leaving a shrine as well as on reaching it, to keep what she crafted there.
    if (mode == Mode::campaign && (has_just_begun || world.at_shrine != was_at_shrine)) {
        stage.saved = Save::of(world, stage.content);
        stage.request = Request::save;
    }
    if (mode == Mode::training && (world.finished || world.level_index != level)) return replace<Title>;
    if (world.finished) return replace<Ending>;
    return handled;
}

To<Push<Bag>> Play::on(Stage& stage, BagPressed) {
    if (stage.world.hero.is<movement::Dead>()) return refuse(Reason::dead);
    stage.cue(CueKind::menu_open);
    return push<Bag>;
}

To<Push<Pause>> Play::on(Stage& stage, PausePressed) {
    stage.cue(CueKind::menu_open);
    return push<Pause>;
}

// The hero hears it at the proper point of her tick, or after the hit-stop.
Stay Play::on(Stage& stage, Press press) {
    if (!Hero::buttons.has(press.button)) return unhandled;
    stage.world.hero.presses.press(press.button, stage.content.tuning.hero.input_buffer);
    return handled;
}

To<Replace<Title>> Play::on(Stage&, Abandoned) { return replace<Title>; }

}  // namespace dusk::screens

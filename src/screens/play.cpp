// The screen in which the world runs.
#include "screens/screens.hpp"

namespace dusk::screens {

To<Replace<Ending>> Play::on(Stage& stage, Tick) {
    stage.world.tick(stage.content, stage.intent, stage.journal, stage.staged_blow);
    if (!stage.world.finished) return handled;
    return replace<Ending>;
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

// What all menus share, and the three that have nothing to do with items.
#include "screens/screens.hpp"

namespace dusk::screens {

// The bag's button alone falls through, down the stack to Bag, which closes itself and all above it.
Stay Menu::on(Stage&, Press press) { return press.button == Button::bag ? unhandled : handled; }

Stay Menu::move_selection(Stage& stage, Vec towards, int columns, int rows) {
    const int column = std::clamp(selected % columns + towards.x, 0, columns - 1);
    const int row = std::clamp(selected / columns + towards.y, 0, rows - 1);
    const int next = row * columns + column;
    if (std::exchange(selected, next) != next) stage.cue(CueKind::menu_move);
    return handled;
}

// Pause

Stay Pause::on(Stage& stage, ArrowPressed arrow) { return move_selection(stage, arrow.towards, 1, entries.size()); }

To<Pop<>, Pop<Abandoned>> Pause::on(Stage& stage, ConfirmPressed) {
    stage.cue(CueKind::menu_confirm);
    if (static_cast<Entry>(selected) == Entry::resume) return pop;
    return pop_with(Abandoned{});
}

To<Pop<>> Pause::on(Stage& stage, CancelPressed) {
    stage.cue(CueKind::menu_close);
    return pop;
}

To<Pop<>> Pause::on(Stage& stage, PausePressed) { return on(stage, CancelPressed{}); }

// With no Bag beneath, it would fall to Play and open one.
Stay Pause::on(Stage&, BagPressed) { return handled; }

// Title

Stay Title::on(Stage& stage, ArrowPressed arrow) { return move_selection(stage, arrow.towards, 1, entries.size()); }

To<Replace<Play>> Title::on(Stage& stage, ConfirmPressed) {
    stage.cue(CueKind::menu_confirm);
    const auto entry = static_cast<Entry>(selected);
    if (entry == Entry::quit) {
        stage.request = Request::quit;
        return handled;
    }
    const std::string_view level = entry == Entry::new_game ? first_level : training_level;
    stage.world = World::begin(stage.content, stage.content.find_level(level).value_or(0));
    return replace<Play>;
}

// Ending

void Ending::on_enter(Stage& stage) { stage.cue(CueKind::ending); }

Stay Ending::on(Stage&, Tick) {
    ++ticks;
    return handled;
}

To<Replace<Title>> Ending::on(Stage& stage, ConfirmPressed) {
    if (ticks < deaf_ticks) return handled;
    stage.cue(CueKind::menu_confirm);
    return replace<Title>;
}

}  // namespace dusk::screens

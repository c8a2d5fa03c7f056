// What all menus share, and those that frame a game: Title, Pause and Ending.
#include "screens/screens.hpp"

namespace dusk::screens {
namespace {

To<Replace<Play>> set_out(Stage& stage, std::string_view level, Play::Mode mode) {
    stage.world = World::begin(stage.content, stage.content.find_level(level).value_or(0));
    return replace<Play>(mode);
}

}  // namespace

// The bag's button alone falls through, down the stack to Bag, which closes itself and all above it.
Stay Menu::on(Stage&, Press press) { return press.button == Button::bag ? unhandled : handled; }

Stay Menu::move_selection(Stage& stage, Vec towards, int columns, int rows) {
    const int column = std::clamp(selected % columns + towards.x, 0, columns - 1);
    const int row = std::clamp(selected / columns + towards.y, 0, rows - 1);
    const int next = row * columns + column;
    if (std::exchange(selected, next) != next) stage.cue(CueKind::menu_move);
    return handled;
}

To<Pop<>> Submenu::on(Stage& stage, CancelPressed) {
    stage.cue(CueKind::menu_cancel);
    return pop;
}

// Pause

Stay Pause::on(Stage& stage, ArrowPressed arrow) { return move_selection(stage, arrow.towards, 1, entries.size()); }

To<Pop<>, Push<Options>, Pop<Abandoned>> Pause::on(Stage& stage, ConfirmPressed) {
    stage.cue(CueKind::menu_confirm);
    const auto entry = static_cast<Entry>(selected);
    if (entry == Entry::resume) return pop;
    if (entry == Entry::options) return push<Options>;
    return pop_with(Abandoned{});
}

To<Pop<>> Pause::on(Stage& stage, PausePressed) {
    stage.cue(CueKind::menu_close);
    return pop;
}

// With no Bag beneath, it would fall to Play and open one.
Stay Pause::on(Stage&, BagPressed) { return handled; }

// Title

void Title::on_enter(Stage& stage) { selected = static_cast<int>(stage.saved ? Entry::resume : Entry::new_game); }

Stay Title::on(Stage& stage, ArrowPressed arrow) { return move_selection(stage, arrow.towards, 1, entries.size()); }

To<Replace<Play>, Push<Confirm>, Push<Options>> Title::on(Stage& stage, ConfirmPressed) {
    const auto entry = static_cast<Entry>(selected);
    if (entry == Entry::resume && !stage.saved) return stage.decline(Reason::no_save);
    stage.cue(CueKind::menu_confirm);
    switch (entry) {
        case Entry::resume:
            stage.world = stage.saved.value().resume(stage.content);
            return replace<Play>(Play::Mode::campaign);
        case Entry::new_game:
            if (stage.saved) return push<Confirm>;
            return on(stage, Agreed{});
        case Entry::training: return set_out(stage, training_level, Play::Mode::training);
        case Entry::options: return push<Options>;
        case Entry::quit: stage.request = Request::quit;
    }
    return handled;
}

To<Replace<Play>> Title::on(Stage& stage, Agreed) { return set_out(stage, first_level, Play::Mode::campaign); }

// Confirm

// Any arrow works, however the two answers are laid out.
Stay Confirm::on(Stage& stage, ArrowPressed arrow) {
    return move_selection(stage, {0, arrow.towards.x + arrow.towards.y}, 1, entries.size());
}

To<Pop<>, Pop<Agreed>> Confirm::on(Stage& stage, ConfirmPressed) {
    stage.cue(CueKind::menu_confirm);
    if (static_cast<Entry>(selected) == Entry::no) return pop;
    return pop_with(Agreed{});
}

// Ending

void Ending::on_enter(Stage& stage) { stage.cue(CueKind::ending); }

To<Replace<Title>> Ending::on(Stage& stage, ConfirmPressed) {
    if (age < deaf_ticks) return handled;
    stage.cue(CueKind::menu_confirm);
    return replace<Title>;
}

}  // namespace dusk::screens

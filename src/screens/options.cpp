// Options, and the two screens for the keys. The keys themselves live outside the game, which only asks for changes.
#include "screens/screens.hpp"

namespace dusk::screens {
namespace {

Stay change(Stage& stage, Preference preference, int value) {
    const Preferences before = stage.preferences;
    stage.preferences.set(preference, value);
    if (stage.preferences != before) stage.cue(CueKind::menu_move);
    return handled;
}

}  // namespace

// Options

std::optional<Preference> Options::preference() const {
    if (selected == keys_row) return std::nullopt;
    return static_cast<Preference>(selected);
}

Stay Options::on(Stage& stage, ArrowPressed arrow) {
    const std::optional<Preference> row = preference();
    if (arrow.towards.x == 0 || !row) return move_selection(stage, arrow.towards, 1, entries.size());
    return change(stage, *row, stage.preferences[*row] + arrow.towards.x * range_of(*row).step);
}

To<Push<Keys>> Options::on(Stage& stage, ConfirmPressed) {
    const std::optional<Preference> row = preference();
    if (row) return range_of(*row).is_switch() ? change(stage, *row, 1 - stage.preferences[*row]) : handled;
    stage.cue(CueKind::menu_confirm);
    return push<Keys>;
}

// Keys

std::optional<Button> Keys::button() const {
    if (row() == reset_row) return std::nullopt;
    return static_cast<Button>(row());
}

Stay Keys::on(Stage& stage, ArrowPressed arrow) { return move_selection(stage, arrow.towards, slots, reset_row + 1); }

To<Push<Capture>> Keys::on(Stage& stage, ConfirmPressed) {
    stage.cue(CueKind::menu_confirm);
    if (const std::optional<Button> chosen = button()) return push<Capture>(*chosen, slot());
    stage.request = Request::reset_keys;
    return handled;
}

}  // namespace dusk::screens

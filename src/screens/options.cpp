// Keys and language live outside the game, which only asks for changes.
#include "screens/options.hpp"

namespace dusk::screens {
namespace {

Stay change(ScreenContext& context, Preference preference, int value) {
    const Preferences before = context.preferences;
    context.preferences.set(preference, value);
    if (context.preferences != before) context.cue(CueKind::menu_move);
    return handled;
}

Stay change_language(ScreenContext& context, int step) {
    context.cue(CueKind::menu_move);
    context.request = step > 0 ? Request::next_language : Request::previous_language;
    return handled;
}

}  // namespace

// Options

static_assert(std::ranges::all_of(preference_ranges,
                                  [](const PreferenceRange& range) {
                                      return std::ranges::count(Options::entries, range.name) == 1;
                                  }),
              "add the new preference at the end of Options::entries");

std::optional<Preference> Options::preference_in(int row) {
    for (const Preference preference : all_preferences) {
        if (range_of(preference).name == entries.at(static_cast<std::size_t>(row))) return preference;
    }
    return std::nullopt;
}

Stay Options::on(ScreenContext& context, Pointed pointed) {
    select(context, pointed.entry);
    const std::optional<Preference> row = preference();
    return row && pointed.value ? change(context, *row, *pointed.value) : handled;
}

Stay Options::on(ScreenContext& context, ArrowPressed arrow) {
    if (selected == language_row && arrow.towards.x != 0) return change_language(context, arrow.towards.x);
    const std::optional<Preference> row = preference();
    if (arrow.towards.x == 0 || !row) return move_selection(context, arrow.towards, 1, entries.size());
    return change(context, *row, context.preferences[*row] + arrow.towards.x * range_of(*row).step);
}

To<Push<Keys>> Options::on(ScreenContext& context, ConfirmPressed) {
    if (selected == language_row) return change_language(context, 1);
    const std::optional<Preference> row = preference();
    if (row) return range_of(*row).is_switch() ? change(context, *row, 1 - context.preferences[*row]) : handled;
    context.cue(CueKind::menu_confirm);
    return push<Keys>;
}

// Keys

std::optional<Button> Keys::button() const {
    if (row() == reset_row) return std::nullopt;
    return static_cast<Button>(row());
}

Stay Keys::on(ScreenContext& context, ArrowPressed arrow) {
    move_selection(context, arrow.towards, slots, reset_row + 1);
    scrolled_to = row();
    return handled;
}

To<Push<Capture>> Keys::on(ScreenContext& context, ConfirmPressed) {
    context.cue(CueKind::menu_confirm);
    if (const std::optional<Button> chosen = button()) return push<Capture>(*chosen, slot());
    context.request = Request::reset_keys;
    return handled;
}

}  // namespace dusk::screens

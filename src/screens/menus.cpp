// What all menus share, and those that frame a game: Title, Confirm, Pause and Ending.
#include "screens/screens.hpp"

namespace dusk::screens {
namespace {

To<Replace<Play>> set_out(ScreenContext& context, std::size_t level, Play::Mode mode) {
    context.world = World::begin(context.content, level);
    return replace<Play>(mode);
}

}  // namespace

// The bag's button alone falls through, down the stack to Bag, which closes itself and all above it.
Stay Menu::on(ScreenContext&, Press press) { return press.button == Button::bag ? unhandled : handled; }

Stay Menu::on(ScreenContext& context, Pointed pointed) { return select(context, pointed.entry); }

Stay Menu::select(ScreenContext& context, int entry) {
    if (std::exchange(selected, entry) != entry) context.cue(CueKind::menu_move);
    return handled;
}

Stay Menu::move_selection(ScreenContext& context, Vec towards, int columns, int rows) {
    const int column = std::clamp(selected % columns + towards.x, 0, columns - 1);
    const int row = std::clamp(selected / columns + towards.y, 0, rows - 1);
    return select(context, row * columns + column);
}

To<Pop<>> Submenu::on(ScreenContext& context, CancelPressed) {
    context.cue(CueKind::menu_cancel);
    return pop;
}

// Pause

Stay Pause::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, arrow.towards, 1, entries.size());
}

To<Pop<>, Push<Options>, Pop<Abandoned>> Pause::on(ScreenContext& context, ConfirmPressed) {
    context.cue(CueKind::menu_confirm);
    const auto entry = static_cast<Entry>(selected);
    if (entry == Entry::resume) return pop;
    if (entry == Entry::options) return push<Options>;
    return pop_with(Abandoned{});
}

To<Pop<>> Pause::on(ScreenContext& context, PausePressed) {
    context.cue(CueKind::menu_close);
    return pop;
}

// With no Bag beneath, it would fall to Play and open one.
Stay Pause::on(ScreenContext&, BagPressed) { return handled; }

// Title

void Title::on_enter(ScreenContext& context) {
    selected = static_cast<int>(opens_on.value_or(context.saved ? Entry::resume : Entry::new_game));
    opens_on.reset();
}

Stay Title::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, arrow.towards, 1, entries.size());
}

To<Replace<Play>, Push<Confirm>, Push<Options>, Push<Levels>, Push<Lessons>> Title::on(ScreenContext& context,
                                                                                       ConfirmPressed) {
    const auto entry = static_cast<Entry>(selected);
    if (entry == Entry::resume && !context.saved) return context.decline(Reason::no_save);
    context.cue(CueKind::menu_confirm);
    switch (entry) {
        case Entry::resume:
            context.world = context.saved.value().resume(context.content);
            return replace<Play>(Play::Mode::campaign);
        case Entry::new_game:
            if (context.saved) return push<Confirm>;
            return on(context, Agreed{});
        case Entry::training: return set_out(context, context.content.training_level, Play::Mode::training);
        case Entry::options: return push<Options>;
        case Entry::levels: return push<Levels>;
        case Entry::lessons: return push<Lessons>;
        case Entry::quit: context.request = Request::quit;
    }
    return handled;
}

To<Replace<Play>> Title::on(ScreenContext& context, Agreed) {
    return set_out(context, context.content.first_level, Play::Mode::campaign);
}

To<Replace<Play>> Title::on(ScreenContext& context, Chosen chosen) {
    context.world = World::begin_replay(context.content, context.content.courses.at(chosen.course));
    return replace<Play>(Play::Mode::replay, chosen.course);
}

To<Replace<Lesson>> Title::on(ScreenContext&, LessonChosen chosen) { return replace<Lesson>(chosen.lesson); }

// Confirm

// Any arrow works, however the two answers are laid out.
Stay Confirm::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, {0, arrow.towards.x + arrow.towards.y}, 1, entries.size());
}

To<Pop<>, Pop<Agreed>> Confirm::on(ScreenContext& context, ConfirmPressed) {
    context.cue(CueKind::menu_confirm);
    if (static_cast<Entry>(selected) == Entry::no) return pop;
    return pop_with(Agreed{});
}

// Ending

void Ending::on_enter(ScreenContext& context) { context.cue(CueKind::ending); }

To<Replace<Title>> Ending::on(ScreenContext& context, ConfirmPressed) {
    if (age < input_lock_ticks) return handled;
    context.cue(CueKind::menu_confirm);
    return replace<Title>;
}

}  // namespace dusk::screens

#include "screens/results.hpp"
#include "screens/progress.hpp"

namespace dusk::screens {

// Results

Stay Results::on(ScreenContext& context, Tick) {
    if (shown_for == stamp_at) return handled;
    ++shown_for;
    if (shown_for == stamp_at) {
        context.cue(CueKind::rank_stamp);
    } else if (shown_for == row_ticks) {
        context.cue(CueKind::results);
    } else if (shown_for % row_ticks == 0) {
        context.cue(CueKind::results_row);
    }
    return handled;
}

To<Pop<>> Results::on(ScreenContext& context, ConfirmPressed) {
    if (shown_for == stamp_at) {
        context.cue(CueKind::menu_confirm);
        return pop;
    }
    if (shown_for >= row_ticks) shown_for = stamp_at - 1;
    return handled;
}

Stay Results::on(ScreenContext&, BagPressed) { return handled; }

// Levels

int Levels::count(const Content& content) { return static_cast<int>(content.courses.size()); }

Stay Levels::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, arrow.towards, 1, count(context.content));
}

To<Pop<Chosen>> Levels::on(ScreenContext& context, ConfirmPressed) {
    const auto course = static_cast<std::size_t>(selected);
    if (!is_open(context.records, course)) return context.decline(Reason::not_reached);
    context.cue(CueKind::menu_confirm);
    return pop_with(Chosen{course});
}

}  // namespace dusk::screens

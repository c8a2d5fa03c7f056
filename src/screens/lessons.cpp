#include "screens/lessons.hpp"

#include <span>

#include "screens/screens.hpp"

namespace dusk::screens {
namespace {

/// It is a button of the real hero's that no lesson's hero has, so it is on every keyboard and gamepad.
constexpr Button help_button = Button::reload;

}  // namespace

// Lessons

// It opens on the first that is not finished.
void Lessons::on_enter(ScreenContext& context) {
    const auto own = std::span(context.records).subspan(record_of_lesson(0), context.content.lessons.size());
    selected =
        static_cast<int>(std::ranges::find(own, false, &Record::is_reached) - own.begin()) % count(context.content);
}

Stay Lessons::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, arrow.towards, 1, count(context.content));
}

To<Pop<LessonChosen>> Lessons::on(ScreenContext& context, ConfirmPressed) {
    context.cue(CueKind::menu_confirm);
    return pop_with(LessonChosen{static_cast<std::size_t>(selected)});
}

// Lesson

void Lesson::on_enter(ScreenContext& context) { context.lesson.emplace(context.content, index); }

To<Push<LessonPage>> Lesson::on(ScreenContext& context, Tick) {
    lessons::LessonRun& run = context.lesson.value();
    const Buttons presses = std::exchange(pressed, {});
    if (!run.current(context.content).is_page()) {
        if (presses.has(help_button)) run.help(context.content);
        run.play(context.content, context.intent, presses, context.journal);
    }
    if (run.current(context.content).is_page()) return push<LessonPage>;
    return handled;
}

Stay Lesson::on(ScreenContext&, Press press) {
    pressed.add(press.button);
    return handled;
}

// Esc is cancel too, which is what it means while one of the lesson's own menus is open.
To<Push<Pause>> Lesson::on(ScreenContext& context, PausePressed) {
    if (context.lesson.value().trial.pouch.depth > 0) return handled;
    return on(context, Interrupted{});
}

To<Push<Pause>> Lesson::on(ScreenContext& context, Interrupted) {
    pressed = {};
    context.cue(CueKind::menu_open);
    return push<Pause>;
}

To<Replace<Lesson>> Lesson::on(ScreenContext&, LessonChosen chosen) { return replace<Lesson>(chosen.lesson); }

To<Replace<Title>> Lesson::on(ScreenContext&, Abandoned) { return replace<Title>(Title::Entry::lessons); }

void Lesson::on_exit(ScreenContext& context) { context.lesson.reset(); }

// LessonPage

void LessonPage::on_enter(ScreenContext& context) { begin_page(context); }

Stay LessonPage::on(ScreenContext&, Tick) {
    shown_for = std::min(shown_for + 1, input_lock_ticks);
    return handled;
}

Stay LessonPage::on(ScreenContext& context, ArrowPressed arrow) {
    return move_selection(context, arrow.towards, 1, count(context.content));
}

To<Pop<>, Pop<LessonChosen>, Pop<Abandoned>> LessonPage::on(ScreenContext& context, ConfirmPressed) {
    if (shown_for < input_lock_ticks) return handled;
    lessons::LessonRun& run = context.lesson.value();
    if (is_summary) {
        context.cue(CueKind::menu_confirm);
        if (static_cast<Entry>(selected) == Entry::leave) return pop_with(Abandoned{});
        return pop_with(LessonChosen{(run.index + 1) % context.content.lessons.size()});
    }
    run.go_on(context.content);
    if (!run.current(context.content).is_page()) return pop;
    begin_page(context);
    return handled;
}

Stay LessonPage::on(ScreenContext& context, CancelPressed) {
    lessons::LessonRun& run = context.lesson.value();
    if (shown_for < input_lock_ticks || !run.can_go_back(context.content)) return handled;
    --run.step;
    begin_page(context);
    return handled;
}

// It gives way to Pause, and Lesson opens it again afterwards.
To<Pop<Interrupted>> LessonPage::on(ScreenContext&, PausePressed) { return pop_with(Interrupted{}); }

Stay LessonPage::on(ScreenContext&, BagPressed) { return handled; }

void LessonPage::begin_page(ScreenContext& context) {
    const lessons::LessonRun& run = context.lesson.value();
    shown_for = selected = 0;
    is_summary = run.is_done(context.content);
    if (is_summary) context.records.at(record_of_lesson(run.index)).is_reached = true;
    context.cue(is_summary ? CueKind::rank_stamp : CueKind::talk_next);
}

}  // namespace dusk::screens

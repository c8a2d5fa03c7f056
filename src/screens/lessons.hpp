// The list of lessons, and the two screens in which one is taken.
#pragma once

#include "screens/menus.hpp"

namespace dusk::screens {

struct Title;
struct Pause;
struct LessonPage;

/// The list of lessons.
struct Lessons : Submenu {
    void on_enter(ScreenContext&);
    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<LessonChosen>> on(ScreenContext&, ConfirmPressed);
    static int count(const Content& content) { return static_cast<int>(content.lessons.size()); }
};

/// Plays a lesson's yard, as Play does the world.
struct Lesson : fsm::State {
    static constexpr Traits traits = playing_in(Backdrop::lesson);
    std::size_t index = 0;
    Buttons pressed;  // in this tick

    void on_enter(ScreenContext&);
    To<Push<LessonPage>> on(ScreenContext&, Tick);
    Stay on(ScreenContext&, Press);
    To<Push<Pause>> on(ScreenContext&, PausePressed);
    To<Push<Pause>> on(ScreenContext&, Interrupted);
    To<Replace<Lesson>> on(ScreenContext&, LessonChosen);
    To<Replace<Title>> on(ScreenContext&, Abandoned);
    void on_exit(ScreenContext&);
    bool operator==(const Lesson&) const = default;
};

/// The pages of a lesson, up to its next step that is played.
struct LessonPage : Menu {
    static constexpr Traits traits = menu_over(Backdrop::beneath);
    /// The keys that confirm and cancel also swing and defend, and they may still be being mashed.
    static constexpr int input_lock_ticks = 24;
    /// The summary page's entries.
    enum class Entry : std::uint8_t { next_lesson, leave };
    bool is_summary = false;
    int shown_for = 0;

    void on_enter(ScreenContext&);
    Stay on(ScreenContext&, Tick);
    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<>, Pop<LessonChosen>, Pop<Abandoned>> on(ScreenContext&, ConfirmPressed);
    Stay on(ScreenContext&, CancelPressed);
    To<Pop<Interrupted>> on(ScreenContext&, PausePressed);
    Stay on(ScreenContext&, BagPressed);

    int count(const Content&) const { return is_summary ? 2 : 1; }
    void begin_page(ScreenContext&);
    bool operator==(const LessonPage&) const = default;
};

}  // namespace dusk::screens

// A talk of the story, told line by line over a world that stands still.
#pragma once

#include "screens/menus.hpp"

namespace dusk::screens {

/// Confirm goes on to the next line, and cancel skips the rest.
struct Dialogue : Menu {
    static constexpr Traits traits = as_a_cutscene(Submenu::traits);
    /// A line appears in this time however long it is, so that a recording plays alike in every language.
    static constexpr int reveal_ticks = 36;
    static constexpr int input_lock_ticks = 20;

    int object = 0;  // the id of the one that began it
    std::size_t talk = 0;
    std::size_t line = 0;
    int shown_for = 0;

    void on_enter(ScreenContext&);
    To<Pop<>> on(ScreenContext&, Tick);
    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<>> on(ScreenContext&, ConfirmPressed);
    To<Pop<>> on(ScreenContext&, CancelPressed);
    Stay on(ScreenContext&, BagPressed);
    void on_exit(ScreenContext&);

    const Line& current(const Content& content) const;
    int count(const Content& content) const;
    bool ignores_input(const Content& content) const;
    To<Pop<>> go_on(ScreenContext&);
    /// Gives the selected answer, and moves to the next line that is said. False if there is none.
    bool pass_line(ScreenContext&);
    void begin_line(ScreenContext&) const;
    bool operator==(const Dialogue&) const = default;
};

}  // namespace dusk::screens

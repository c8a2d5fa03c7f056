// A whole game as one value: a world and a screen stack, side by side. Rewinding it is an assignment.
#pragma once

#include "screens/controls.hpp"
#include "screens/screens.hpp"

namespace dusk {

struct Game {
    static Game at_title(const Content& content, const std::optional<Save>& saved = {}, const Records& records = {});
    static Game in_level(const Content& content, std::size_t level);
    static Game in_lesson(const Content& content, std::size_t lesson, const std::optional<Save>& saved = {},
                          const Records& records = {});
    /// Takes `first` as its stack, and runs that screen's entry hooks.
    void start_screens(const Content& content, const screens::Stack& first);

    /// Clears the journal, and writes this tick's into it.
    Request tick(const Content& content, Input input, Journal& journal, std::optional<StagedBlow> staged = {});

    /// What the screen on top says about itself.
    screens::Traits screen() const { return screens::traits_of(stack); }
    screens::Backdrop backdrop() const { return screens::backdrop_of(stack); }
    bool is_campaign() const;
    /// The top menu's item id or entry, if it has one.
    std::optional<std::string_view> selected(const Content& content) const;

    World world;
    screens::Stack stack;
    Controls controls;
    std::optional<Save> saved;  // what Continue resumes. Request::save asks for it to be written.
    Records records;
    std::optional<lessons::LessonRun> lesson;  // while one is being taken
    Preferences preferences;
    int ticks = 0;  // menus and hit-stop included
    int scene = 0;  // goes up when a screen opens with a backdrop of its own, which is when the picture cuts

    bool operator==(const Game&) const = default;
};

}  // namespace dusk

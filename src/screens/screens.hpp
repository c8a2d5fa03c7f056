// The states of the screen stack. These declarations are its chart. No screen knows which one is under it.
// Menu and Submenu are in menus.hpp. The options, a talk, the results and the lessons each have a header too.
#pragma once

#include "screens/dialogue.hpp"
#include "screens/lessons.hpp"
#include "screens/menus.hpp"
#include "screens/options.hpp"
#include "screens/progress.hpp"
#include "screens/results.hpp"

namespace dusk::screens {

struct Title;
struct Pause;
struct Bag;
struct Actions;
struct Craft;
struct Ending;
struct Confirm;

struct Play : fsm::State {
    static constexpr Traits traits = playing_in(Backdrop::world);

    /// Only the campaign saves. Training and a replay lead back to the title.
    enum class Mode : std::uint8_t { one_off, campaign, training, replay };
    Mode mode = Mode::one_off;
    std::size_t course = 0;  // of a replay

    To<Push<Dialogue>, Push<Results>, Replace<Ending>, Replace<Title>> on(ScreenContext&, Tick);
    To<Push<Bag>> on(ScreenContext&, BagPressed);
    To<Push<Pause>> on(ScreenContext&, PausePressed);
    Stay on(ScreenContext&, Press);
    To<Replace<Title>> on(ScreenContext&, Abandoned);
    bool is_boss_alone(const Content& content) const;
    bool operator==(const Play&) const = default;
};

/// The grid of her items: the one piece of code behind both Bag and Craft.
struct ItemPanel : Submenu {
    static constexpr int cells = dusk::Bag::slot_count;

    Stay on(ScreenContext&, ArrowPressed);
    std::optional<ItemId> item(const World& world) const { return world.bag.item_in(selected); }
};

struct Bag : ItemPanel {
    To<Push<Actions>> on(ScreenContext&, ConfirmPressed);
    To<Pop<>> on(ScreenContext&, BagPressed);
};

struct Actions : Submenu {
    enum class Entry : std::uint8_t { use, craft, drop };
    static constexpr std::array<std::string_view, 3> entries{"use", "craft", "drop"};
    ItemId item = 0;

    Stay on(ScreenContext&, ArrowPressed);
    To<Unwind, Push<Craft>, Pop<>> on(ScreenContext&, ConfirmPressed);
    To<Pop<>> on(ScreenContext&, Crafted);
    /// Why an entry is dimmed, if it is.
    std::optional<Reason> why_not(Entry entry, const World& world, const Content& content) const;
    bool operator==(const Actions&) const = default;
};

struct Craft : ItemPanel {
    ItemId first = 0;

    To<Pop<Crafted>> on(ScreenContext&, ConfirmPressed);
    bool operator==(const Craft&) const = default;
};

struct Pause : Submenu {
    enum class Entry : std::uint8_t { resume, options, title };
    static constexpr std::array<std::string_view, 3> entries{"resume", "options", "title"};

    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<>, Push<Options>, Pop<Abandoned>> on(ScreenContext&, ConfirmPressed);
    To<Pop<>> on(ScreenContext&, PausePressed);
    Stay on(ScreenContext&, BagPressed);
};

/// Asks before something is lost.
struct Confirm : Submenu {
    enum class Entry : std::uint8_t { no, yes };
    static constexpr std::array<std::string_view, 2> entries{"no", "yes"};

    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<>, Pop<Agreed>> on(ScreenContext&, ConfirmPressed);
};

struct Title : Menu {
    static constexpr Traits traits = menu_over(Backdrop::title);

    /// Recordings know the entries by position, so new ones go last.
    enum class Entry : std::uint8_t { resume, new_game, training, options, quit, levels, lessons };
    static constexpr std::array<std::string_view, 7> entries{"continue", "new_game", "training", "options",
                                                             "quit",     "levels",   "lessons"};
    std::optional<Entry> opens_on;

    void on_enter(ScreenContext&);
    Stay on(ScreenContext&, ArrowPressed);
    To<Replace<Play>, Push<Confirm>, Push<Options>, Push<Levels>, Push<Lessons>> on(ScreenContext&, ConfirmPressed);
    To<Replace<Play>> on(ScreenContext&, Agreed);
    To<Replace<Play>> on(ScreenContext&, Chosen);
    To<Replace<Lesson>> on(ScreenContext&, LessonChosen);
    bool operator==(const Title&) const = default;
};

struct Ending : Timed<Menu> {
    static constexpr Traits traits = menu_over(Backdrop::ending);

    /// So that a sword still being mashed does not dismiss it.
    static constexpr int input_lock_ticks = ticks_per_second;
    static constexpr int cells = 1;

    void on_enter(ScreenContext&);
    To<Replace<Title>> on(ScreenContext&, ConfirmPressed);
};

struct Chart {
    static constexpr std::string_view name = "screens";
    static constexpr std::size_t depth = 5;
    using Context = ScreenContext;
    using States = fsm::List<Play, Menu, Title, Ending, Submenu, ItemPanel, Bag, Craft, Actions, Pause, Options, Keys,
                             Capture, Confirm, Dialogue, Results, Levels, Lessons, Lesson, LessonPage>;
    using Events = screens::Events;
    using Clock = Tick;
    using Routed = fsm::List<Press, Crafted, Abandoned, Agreed, Chosen, LessonChosen, Interrupted>;
};
using Stack = fsm::Pushdown<Chart>;

/// The traits of the screen on top.
Traits traits_of(const Stack& stack);
/// For a screen that is known by its name, as in a report.
Traits traits_of(std::string_view screen);
/// How many things the screen on top has to select: its `entries`, the `cells` of its grid, or its `count`.
int entry_count(const Stack& stack, const Content& content);
/// The backdrop of the highest screen that has one of its own.
Backdrop backdrop_of(const Stack& stack);

}  // namespace dusk::screens

// The states of the screen stack. These declarations are its whole chart. No screen knows which one is under it.
#pragma once

#include "screens/context.hpp"
#include "screens/progress.hpp"
#include "screens/traits.hpp"

namespace dusk::screens {

struct Title;
struct Pause;
struct Bag;
struct Actions;
struct Craft;
struct Ending;
struct Confirm;
struct Options;
struct Keys;
struct Capture;
struct Dialogue;
struct Results;
struct Levels;
struct Lessons;
struct Lesson;
struct LessonPage;

struct Play : fsm::State {
    static constexpr Traits traits{.covers_world = false,
                                   .takes_menu_keys = false,
                                   .dulls_music = false,
                                   .shows_keyboard = false,
                                   .backdrop = Backdrop::world};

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

/// Takes every button, so that nothing reaches the hero through it.
struct Menu : fsm::State {
    int selected = 0;

    Stay on(ScreenContext&, Press);
    Stay on(ScreenContext&, Pointed);
    Stay select(ScreenContext&, int entry);
    /// Moves the selection in a grid, and stops at its edges.
    Stay move_selection(ScreenContext&, Vec towards, int columns, int rows);
    bool operator==(const Menu&) const = default;
};

/// A menu that was opened over another screen, to which cancel goes back.
struct Submenu : Menu {
    static constexpr Traits traits{.covers_world = true,
                                   .takes_menu_keys = true,
                                   .dulls_music = true,
                                   .shows_keyboard = false,
                                   .backdrop = Backdrop::beneath};

    To<Pop<>> on(ScreenContext&, CancelPressed);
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

/// A row for each preference, one for the keys and one for the language.
/// Recordings know the rows by position, so new ones go last.
struct Options : Submenu {
    static constexpr int keys_row = static_cast<int>(Preference::damage) + 1;
    static constexpr int language_row = preference_ranges.size() + 1;
    static constexpr auto entries = [] {
        std::array<std::string_view, language_row + 1> names{};
        std::ranges::transform(preference_ranges, names.begin(), &PreferenceRange::name);
        names[language_row - 1] = "keys";
        std::rotate(names.begin() + keys_row, names.begin() + language_row - 1, names.begin() + language_row);
        names[language_row] = "language";
        return names;
    }();

    Stay on(ScreenContext&, Pointed);
    Stay on(ScreenContext&, ArrowPressed);
    To<Push<Keys>> on(ScreenContext&, ConfirmPressed);
    static std::optional<Preference> preference_in(int row);
    std::optional<Preference> preference() const { return preference_in(selected); }
};

/// A row of slots for each button, and then one that resets them all.
struct Keys : Submenu {
    static constexpr Traits traits = showing_keyboard(Submenu::traits);
    static constexpr int slots = 3;
    static constexpr int reset_row = button_names.size();
    static constexpr int cells = slots * (reset_row + 1);
    int scrolled_to = 0;  // a row. The mouse leaves it alone, or the list would run away from under it.

    Stay on(ScreenContext&, ArrowPressed);
    To<Push<Capture>> on(ScreenContext&, ConfirmPressed);
    int row() const { return selected / slots; }
    int slot() const { return selected % slots; }
    std::optional<Button> button() const;
    bool operator==(const Keys&) const = default;
};

/// Waits for a key. Whoever owns the keyboard binds the next one to this slot, and then presses cancel.
struct Capture : Submenu {
    static constexpr Traits traits = showing_keyboard(Submenu::traits);
    Button button{};
    int slot = 0;

    bool operator==(const Capture&) const = default;
};

/// Asks before something is lost.
struct Confirm : Submenu {
    enum class Entry : std::uint8_t { no, yes };
    static constexpr std::array<std::string_view, 2> entries{"no", "yes"};

    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<>, Pop<Agreed>> on(ScreenContext&, ConfirmPressed);
};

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

/// The end of a level. Its figures appear one by one, and then its rank is stamped.
struct Results : Menu {
    static constexpr Traits traits = as_a_cutscene(Submenu::traits);
    static constexpr int row_ticks = 20;
    static constexpr int stamp_at = 6 * row_ticks;
    static constexpr int cells = 1;

    struct Report {
        Result result;
        int par = 0;
        std::optional<std::size_t> course;
        bool is_ranked = true;
        bool is_best = false;

        bool operator==(const Report&) const = default;
    };
    Report report;
    int shown_for = 0;

    Stay on(ScreenContext&, Tick);
    To<Pop<>> on(ScreenContext&, ConfirmPressed);
    Stay on(ScreenContext&, BagPressed);
    bool operator==(const Results&) const = default;
};

/// The campaign's levels and bosses, with her best result in each.
struct Levels : Submenu {
    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<Chosen>> on(ScreenContext&, ConfirmPressed);
    static int count(const Content& content);
};

/// The list of lessons.
struct Lessons : Submenu {
    void on_enter(ScreenContext&);
    Stay on(ScreenContext&, ArrowPressed);
    To<Pop<LessonChosen>> on(ScreenContext&, ConfirmPressed);
    static int count(const Content& content) { return static_cast<int>(content.lessons.size()); }
};

/// Plays a lesson's yard, as Play does the world.
struct Lesson : fsm::State {
    static constexpr Traits traits{.covers_world = false,
                                   .takes_menu_keys = false,
                                   .dulls_music = false,
                                   .shows_keyboard = false,
                                   .backdrop = Backdrop::lesson};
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
    static constexpr Traits traits{.covers_world = true,
                                   .takes_menu_keys = true,
                                   .dulls_music = false,
                                   .shows_keyboard = false,
                                   .backdrop = Backdrop::beneath};
    /// The keys that confirm and cancel also swing and defend, and they may still be being mashed.
    static constexpr int input_lock_ticks = 24;
    /// Those of the summary.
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

struct Title : Menu {
    static constexpr Traits traits{.covers_world = true,
                                   .takes_menu_keys = true,
                                   .dulls_music = false,
                                   .shows_keyboard = false,
                                   .backdrop = Backdrop::title};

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
    static constexpr Traits traits{.covers_world = true,
                                   .takes_menu_keys = true,
                                   .dulls_music = false,
                                   .shows_keyboard = false,
                                   .backdrop = Backdrop::ending};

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

/// Those of the screen on top.
Traits traits_of(const Stack& stack);
/// For a screen that is known by its name, as in a report.
Traits traits_of(std::string_view screen);
/// How many things the screen on top has to select: its `entries`, the `cells` of its grid, or its `count`.
int entry_count(const Stack& stack, const Content& content);
/// That of the highest screen that has one of its own.
Backdrop backdrop_of(const Stack& stack);

}  // namespace dusk::screens

// The states of the screen stack. These declarations are its whole chart. No screen knows which one is under it.
#pragma once

#include "screens/stage.hpp"

namespace dusk::screens {

struct Title;
struct Pause;
struct Bag;
struct Actions;
struct Craft;
struct Ending;

struct Play : fsm::State {
    To<Replace<Ending>> on(Stage&, Tick);
    To<Push<Bag>> on(Stage&, BagPressed);
    To<Push<Pause>> on(Stage&, PausePressed);
    Stay on(Stage&, Press);
    To<Replace<Title>> on(Stage&, Abandoned);
};

/// Takes every button, so that nothing reaches the hero through it.
struct Menu : fsm::State {
    int selected = 0;

    Stay on(Stage&, Press);
    /// Moves the selection in a grid, and stops at its edges.
    Stay move_selection(Stage&, Vec towards, int columns, int rows);
    bool operator==(const Menu&) const = default;
};

/// The grid of her items: the one piece of code behind both Bag and Craft.
struct ItemPanel : Menu {
    Stay on(Stage&, ArrowPressed);
    To<Pop<>> on(Stage&, CancelPressed);
    std::optional<ItemId> item(const World& world) const { return world.bag.item_in(selected); }
};

struct Bag : ItemPanel {
    To<Push<Actions>> on(Stage&, ConfirmPressed);
    To<Pop<>> on(Stage&, BagPressed);
};

struct Actions : Menu {
    enum class Entry : std::uint8_t { use, craft, drop };
    static constexpr std::array<std::string_view, 3> entries{"use", "craft", "drop"};
    ItemId item = 0;

    Stay on(Stage&, ArrowPressed);
    To<Unwind, Push<Craft>, Pop<>> on(Stage&, ConfirmPressed);
    To<Pop<>> on(Stage&, CancelPressed);
    To<Pop<>> on(Stage&, Crafted);
    /// Why an entry is dimmed, if it is.
    std::optional<Reason> why_not(Entry entry, const World& world, const Content& content) const;
    bool operator==(const Actions&) const = default;
};

struct Craft : ItemPanel {
    ItemId first = 0;

    To<Pop<Crafted>> on(Stage&, ConfirmPressed);
    bool operator==(const Craft&) const = default;
};

struct Pause : Menu {
    enum class Entry : std::uint8_t { resume, title };
    static constexpr std::array<std::string_view, 2> entries{"resume", "title"};

    Stay on(Stage&, ArrowPressed);
    To<Pop<>, Pop<Abandoned>> on(Stage&, ConfirmPressed);
    To<Pop<>> on(Stage&, CancelPressed);
    To<Pop<>> on(Stage&, PausePressed);
    Stay on(Stage&, BagPressed);
};

struct Title : Menu {
    enum class Entry : std::uint8_t { new_game, training, quit };
    static constexpr std::array<std::string_view, 3> entries{"new_game", "training", "quit"};

    Stay on(Stage&, ArrowPressed);
    To<Replace<Play>> on(Stage&, ConfirmPressed);
};

struct Ending : Menu {
    /// So that a sword still being mashed does not dismiss it.
    static constexpr int deaf_ticks = ticks_per_second;
    int ticks = 0;

    void on_enter(Stage&);
    Stay on(Stage&, Tick);
    To<Replace<Title>> on(Stage&, ConfirmPressed);
    bool operator==(const Ending&) const = default;
};

struct Chart {
    static constexpr std::string_view name = "screens";
    static constexpr std::size_t depth = 4;
    using Context = Stage;
    using States = fsm::List<Play, Menu, ItemPanel, Bag, Craft, Actions, Pause, Title, Ending>;
    using Events = screens::Events;
};
using Stack = fsm::Pushdown<Chart>;

}  // namespace dusk::screens

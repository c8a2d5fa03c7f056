// The stack remembers the way back, so no menu has to.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::cured::pushdown {

// One way back for every menu, wherever it was opened from.
struct Menu : State {
    To<Pop<>> on(Pouch&, CancelPressed) { return pop; }
};

struct Actions;

struct Bag : Menu {
    bool is_crafting = false;  // it is shown a second time

    To<Push<Actions>, Pop<Crafted>> on(Pouch& pouch, ConfirmPressed) {
        if (!is_crafting) return push<Actions>;
        if (!pouch.craft()) return handled;
        return pop_with(Crafted{});
    }
    To<Pop<>> on(Pouch&, BagPressed) {
        if (is_crafting) return unhandled;
        return pop;
    }
    bool operator==(const Bag&) const = default;
};

struct Actions : Menu {
    To<Push<Bag>> on(Pouch&, ConfirmPressed) { return push<Bag>(true); }
    To<Pop<>> on(Pouch&, Crafted) { return pop; }
};

struct Play : State {
    To<Push<Bag>> on(Pouch&, BagPressed) { return push<Bag>; }
};

using Menus = StackOf<Play, Menu, Bag, Actions>;

}  // namespace dusk::lessons::cured::pushdown

// The stack remembers the way back, so no menu has to.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::cured::pushdown {

// One way back for every menu, wherever it was opened from.
struct Menu : State {
    To<Pop<>> on(Pouch&, CancelPressed) { return pop; }
};

struct Craft : Menu {
    To<Pop<Crafted>> on(Pouch& pouch, ConfirmPressed) {
        if (!pouch.craft()) return handled;
        return pop_with(Crafted{});
    }
};

struct Actions : Menu {
    To<Push<Craft>> on(Pouch&, ConfirmPressed) { return push<Craft>; }
    To<Pop<>> on(Pouch&, Crafted) { return pop; }
};

struct Bag : Menu {
    To<Push<Actions>> on(Pouch&, ConfirmPressed) { return push<Actions>; }
    To<Pop<>> on(Pouch&, BagPressed) { return pop; }
};

struct Play : State {
    To<Push<Bag>> on(Pouch&, BagPressed) { return push<Bag>; }
};

using Menus = StackOf<Play, Menu, Bag, Actions, Craft>;

}  // namespace dusk::lessons::cured::pushdown

// A key falls down the open menus, until one of them takes it.
#pragma once
#include "lessons/charts.hpp"

namespace dusk::lessons::cured::responsibility {

// Craft and Actions have no handler for BagPressed.
struct Craft : State {
    To<Pop<>> on(Pouch&, CancelPressed) { return pop; }
    To<Pop<Crafted>> on(Pouch& pouch, ConfirmPressed) {
        if (!pouch.craft()) return handled;
        return pop_with(Crafted{});
    }
};

struct Actions : State {
    To<Pop<>> on(Pouch&, CancelPressed) { return pop; }
    To<Pop<>> on(Pouch&, Crafted) { return pop; }
    To<Push<Craft>> on(Pouch&, ConfirmPressed) { return push<Craft>; }
};

struct Bag : State {
    // It closes, and so does whatever is open above it.
    To<Pop<>> on(Pouch&, BagPressed) { return pop; }
    To<Pop<>> on(Pouch&, CancelPressed) { return pop; }
    To<Push<Actions>> on(Pouch&, ConfirmPressed) { return push<Actions>; }
};

struct Play : State {
    To<Push<Bag>> on(Pouch&, BagPressed) { return push<Bag>; }
};

using Menus = StackOf<Play, Bag, Actions, Craft>;

}  // namespace dusk::lessons::cured::responsibility

// One menu at a time, and each names its own way back.
#pragma once
#include "lessons/pouch.hpp"

namespace dusk::lessons::flawed::pushdown {

enum State { play, bag, actions };

struct Menus {
    State state = play;
    bool is_crafting = false;  // the bag is shown a second time

    void press(Key key, Pouch& pouch) {
        switch (state) {
            case play:
                if (key == Key::bag) open_bag(false);
                break;
            case bag:
                if (key == Key::confirm) choose_item(pouch);
                if (key == Key::cancel) state = play;
                if (key == Key::bag) state = play;
                break;
            case actions:
                if (key == Key::confirm) open_bag(true);
                if (key == Key::cancel) open_bag(false);
                if (key == Key::bag) state = play;
                break;
        }
    }
    void open_bag(bool to_craft) {
        state = bag;
        is_crafting = to_craft;
    }
    void choose_item(Pouch& pouch) {
        if (!is_crafting) state = actions;
        if (is_crafting && pouch.craft()) is_crafting = false;
    }
    bool operator==(const Menus&) const = default;
};

}  // namespace dusk::lessons::flawed::pushdown

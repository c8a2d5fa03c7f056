// Only the top menu hears a key, so each must close the bag.
#pragma once
#include <array>

#include "lessons/pouch.hpp"

namespace dusk::lessons::flawed::responsibility {

enum State { play, bag, actions, craft };

struct Menus {
    std::array<State, 4> open{play};
    int top = 0;

    void show(State menu) { open.at(++top) = menu; }
    void close(int count) { top -= count; }

    void press(Key key, Pouch& pouch) {
        switch (open.at(top)) {
            case play:
                if (key == Key::bag) show(bag);
                break;
            case bag:
                if (key == Key::confirm) show(actions);
                if (key == Key::cancel) close(1);
                if (key == Key::bag) close(1);
                break;
            case actions:
                if (key == Key::confirm) show(craft);
                if (key == Key::cancel) close(1);
                if (key == Key::bag) close(2);  // and the bag
                break;
            case craft:
                if (key == Key::confirm && pouch.craft()) close(2);
                if (key == Key::cancel) close(1);
                if (key == Key::bag) close(2);  // and the bag
                break;
        }
    }
    bool operator==(const Menus&) const = default;
};

}  // namespace dusk::lessons::flawed::responsibility

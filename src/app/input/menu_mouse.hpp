#pragma once

#include "app/input/held_buttons.hpp"
#include "view/interface/hotspots.hpp"

namespace dusk {

/// Turns the mouse into a menu's ordinary input, so that a recording replays it. Points are pixels of the picture.
class MenuMouse {
public:
    /// The buttons must outlive it.
    explicit MenuMouse(HeldButtons& held) : held_(held) {}

    void move(Vec to, const Hotspots& hotspots);
    void click(Vec at, const Hotspots& hotspots);
    /// When the button comes up, or another screen is on top.
    void let_go() {
        dragged_.reset();
        under_.reset();
    }
    void go_back() { held_.tap(Button::cancel); }
    void scroll(int upwards);

private:
    HeldButtons& held_;
    std::optional<Pointer> under_;  // at the last move. A mouse that only trembles leaves the keys' selection alone.
    std::optional<int> dragged_;    // a slider's entry
};

}  // namespace dusk

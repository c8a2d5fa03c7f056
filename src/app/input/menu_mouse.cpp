#include "app/input/menu_mouse.hpp"

#include <utility>

namespace dusk {

void MenuMouse::move(Vec to, const Hotspots& hotspots) {
    std::optional<Pointer> pointer = dragged_ ? hotspots.along_slider(*dragged_, to.x) : hotspots.at(to);
    if (pointer && !dragged_) pointer->value.reset();
    if (std::exchange(under_, pointer) != pointer && pointer) held_.point(*pointer);
}

void MenuMouse::click(Vec at, const Hotspots& hotspots) {
    const std::optional<Pointer> pointer = hotspots.at(at);
    if (!pointer) return;
    held_.point(*pointer);
    if (pointer->value) {
        dragged_ = pointer->entry;
    } else {
        held_.tap(Button::confirm);
    }
}

void MenuMouse::scroll(int upwards) {
    if (upwards != 0) held_.tap(upwards > 0 ? Button::up : Button::down);
}

}  // namespace dusk

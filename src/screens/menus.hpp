// The two parents of every menu.
#pragma once

#include "screens/context.hpp"
#include "screens/traits.hpp"

namespace dusk::screens {

/// Takes every button, so that nothing reaches the hero through it. Only the bag's falls through, to close a Bag.
/// So a menu that lies over play with no Bag between must take BagPressed itself, or the press would open one.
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
    static constexpr Traits traits = dulling_music(menu_over(Backdrop::beneath));

    To<Pop<>> on(ScreenContext&, CancelPressed);
};

}  // namespace dusk::screens

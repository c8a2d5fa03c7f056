#pragma once

#include <functional>
#include <optional>

#include "screens/game.hpp"
#include "view/paint/painter.hpp"

namespace dusk {

/// The picture of a world that stands still under a menu, so that moving in the menu does not paint it all again.
class StillWorld {
public:
    /// Calls `paint_world` unless the picture that it last painted still holds.
    void draw(Painter& painter, const Game& game, const std::function<void()>& paint_world);
    void forget() { kept_.reset(); }

private:
    struct Kept {
        World world;  // a menu can change it, as when she drops an item
        Preferences preferences;
        Bitmap pixels;
    };

    std::optional<Kept> kept_;
};

}  // namespace dusk

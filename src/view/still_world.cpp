#include "view/still_world.hpp"

namespace dusk {

void StillWorld::draw(Painter& painter, const Game& game, const std::function<void()>& paint_world) {
    if (kept_ && kept_->world == game.world && kept_->preferences == game.preferences)
        return painter.restore(kept_->pixels);
    forget();
    paint_world();
    kept_ = Kept{game.world, game.preferences, painter.pixels()};
}

}  // namespace dusk

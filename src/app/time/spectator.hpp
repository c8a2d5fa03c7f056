#pragma once

#include "content/assets.hpp"

namespace dusk {

/// Whoever sees and hears the game.
class Spectator {
public:
    virtual ~Spectator() = default;

    /// The history's now is one tick later.
    virtual void on_tick() = 0;
    /// The game has jumped to another tick, as in a rewind.
    virtual void on_time_jump() = 0;
    /// Throws a FileError if edited assets cannot be shown.
    virtual void check_assets(const Assets& assets) = 0;
    /// The edited assets are now in use, perhaps by a new game.
    virtual void on_reload() = 0;
};

}  // namespace dusk

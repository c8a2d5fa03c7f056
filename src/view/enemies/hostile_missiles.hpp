#pragma once

#include "game/world/missile.hpp"
#include "game/world/terrain.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Draws what the enemies shoot and throw, and the fire that it leaves. Her own missiles it passes over.
class HostileMissiles {
public:
    explicit HostileMissiles(Atlases& atlases);

    /// Throws FileError if this move throws something that has no picture.
    void check(const Move& move) const;
    void draw(Painter& painter, const Missile& missile, const Viewpoint& viewpoint) const;
    /// Marks the floor where it will burst, if it is one that bursts.
    void draw_landing(Painter& painter, const Missile& missile, const Viewpoint& viewpoint, const Terrain& terrain,
                      const Tuning& tuning) const;

private:
    Sprite frame_of(const Missile& missile) const;

    const Atlas& atlas_;
    Animation fire_;
    Animation embers_;
    Animation mark_;
};

}  // namespace dusk

#pragma once

#include "game/world/missile.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Draws what the enemies shoot and throw, and the fire that it leaves. Her own missiles it passes over.
class HostileMissiles {
public:
    explicit HostileMissiles(Atlases& atlases) : HostileMissiles(atlases.atlas("enemy_missiles")) {}

    void draw(Painter& painter, const Missile& missile, const Tuning& tuning, const Viewpoint& viewpoint) const;

private:
    explicit HostileMissiles(const Atlas& atlas);
    std::optional<Sprite> frame_of(const Missile& missile, const Tuning& tuning) const;

    Animation bolt_;
    Animation knife_;
    Animation firepot_;
    Animation wave_;
    Animation fire_;
    Animation embers_;
};

}  // namespace dusk

#pragma once

#include "game/world/missile.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// What the hero shoots and throws: bullets, bombs and smoke. It has no memory of its own.
class ItemView {
public:
    explicit ItemView(Atlases& atlases);

    void draw_missiles(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;
    /// The body of a cloud goes behind the ground, so that it hides no plank, ledge or spike.
    void draw_smoke_behind(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;
    /// Only a thin, low bank passes before the fighters.
    void draw_smoke_in_front(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;

private:
    struct Roll {
        Roll(const Atlas& atlas, const std::string& tag);
        std::optional<Sprite> at(int age, int life) const;

        Animation growing;
        Animation rolling;
        Animation clearing;
    };
    /// A row of rolls across a smoke cloud.
    struct Bank {
        int height = 0;         // px above the floor
        int width_percent = 0;  // of the cloud's
        int spacing = 0;
        bool large = true;
        int alpha = opaque;
    };

    void draw_smoke(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint, const Bank& bank) const;

    Animation bullet_;
    Animation bomb_;
    Roll large_roll_;
    Roll small_roll_;
};

}  // namespace dusk

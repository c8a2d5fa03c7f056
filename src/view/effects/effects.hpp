#pragma once

#include <vector>

#include "game/cue.hpp"
#include "view/cosmetic_random.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// Sparks, dust and glimmers. Each is an animation that a cue starts, and that plays once.
class Effects {
public:
    enum class Layer : std::uint8_t { behind_fighters, before_fighters };

    explicit Effects(Atlases& atlases);

    void reset();
    /// They play on through hit-stop, which is what makes a frozen blow look hard and not stuck.
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint, Layer layer) const;

private:
    struct Playing {
        Animation animation;
        Vec at;  // from her feet, if it is carried
        int facing = 1;
        Layer layer{};
        bool carried = false;
        int age = 0;  // below 0 it is still waiting
    };
    struct Stone {
        Vec at;
        Vec velocity;
        int life = 0;
    };

    void start(const Cue& cue, const Snapshot& snapshot);
    void scatter_stones(Vec from);

    const Atlas& atlas_;
    Animation stone_;
    Animation staves_;
    std::vector<Playing> playing_;
    std::vector<Stone> stones_;
    CosmeticRandom random_;
};

/// How far a cue throws the camera, in pixels.
Vec camera_shake_for(const Cue& cue);

}  // namespace dusk

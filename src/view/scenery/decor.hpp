#pragma once

#include <array>
#include <vector>

#include "game/world/level.hpp"
#include "view/lighting.hpp"

namespace dusk {

/// How a glow is laid on the picture.
inline constexpr Brush lamplight{.alpha = 105, .additive = true};

/// A level's decorations, with the lanterns, flames and banners that are fixed to them.
class Decor {
public:
    /// Throws FileError for a decoration that has no picture.
    Decor(Atlases& atlases, const Level& level);

    /// What hides something thins out when the hero's `body` is behind it.
    void draw(Painter& painter, const Viewpoint& viewpoint, Decoration::Depth depth, Box body, int ticks) const;
    std::span<const Lamp> lamps() const { return lamps_; }

private:
    struct Piece {
        Animation animation;
        Vec origin;  // in pixels of the level, like `bounds`
        Box bounds;
        Brush brush;
        int head_start = 0;  // so that neighbours do not sway in step
        Animation parted;    // no frames, unless it gives way to her
    };

    void add(const Decoration& decoration, const Atlas& decor, const Atlas& fixtures);

    std::array<std::vector<Piece>, 3> depths_;
    std::vector<Lamp> lamps_;
};

}  // namespace dusk

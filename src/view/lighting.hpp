// The light that a place throws on whoever stands in it.
#pragma once

#include <span>
#include <vector>

#include "view/snapshot.hpp"

namespace dusk {

struct Level;

struct Lamp {
    Vec at;  // in pixels of the level, like `reach`
    int reach = 0;
    Colour colour;
};

/// What falls on one figure.
struct Light {
    Colour shade = Painter::unshaded;  // multiplies it
    Colour glow;                       // is added to it, and rims the side that it comes from
    int strength = 0;
    int side = 1;

    static constexpr Colour blackout{0};
    bool is_silhouette() const { return shade == blackout; }

    /// `paint(offset, brush)` draws the figure.
    void draw(Painter& painter, int alpha, const auto& paint) const {
        paint(Vec{side, 0}, Brush{.flat = glow, .alpha = strength * alpha / opaque});
        painter.shade(shade);
        paint(Vec{}, Brush{.alpha = alpha});
        painter.shade(glow);
        paint(Vec{}, Brush{.alpha = strength * alpha / opaque / 2, .additive = true});
        painter.shade();
    }
};

class Lighting {
public:
    void reset() { flashes_.clear(); }
    void advance(const Snapshot& snapshot);
    /// Gathers the lamps for one frame: those that are fixed, the fires and the flashes.
    void light_up(const Snapshot& snapshot, const Viewpoint& viewpoint, std::span<const Lamp> fixed, bool silhouettes);

    /// `centre` is in sub-pixels. Before `light_up`, a figure keeps its own colours.
    Light on(Vec centre) const;

private:
    struct Flash {
        Lamp lamp;
        int life = 0;
    };

    const Level* level_ = nullptr;  // of the frame that is being drawn
    std::vector<Flash> flashes_;
    std::vector<Lamp> lamps_;
    bool silhouettes_ = false;
};

}  // namespace dusk

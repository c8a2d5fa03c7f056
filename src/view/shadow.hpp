#pragma once

#include "game/world/terrain.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// A shadow on the floor under `feet`, `radius` px to each side. It shrinks with height, and stops at a ledge.
inline void draw_ground_shadow(Painter& painter, const Viewpoint& viewpoint, const Terrain& terrain, Vec feet,
                               int radius) {
    constexpr int reach = px(128);
    constexpr int darkness = 120;
    const auto floor = terrain.floor_under(feet, reach);
    if (!floor) return;
    const auto extent = [&](int side, int most) {
        int length = 0;
        while (length < most && terrain.supports(Vec{feet.x + side * px(length + 1), *floor})) ++length;
        return length;
    };
    const Vec centre = viewpoint.place(Vec{feet.x, *floor});
    const int widest = radius - radius * (*floor - feet.y) / reach;
    for (int row = 0; row < 3; ++row) {
        const int most = widest - row * row * widest / 8;
        painter.fill(Box{-extent(-1, most), row, extent(1, most), row + 1}.moved(centre), colour::night, darkness);
    }
}

}  // namespace dusk

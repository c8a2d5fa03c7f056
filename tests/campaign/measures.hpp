// Geometry that a test player judges by eye.
#pragma once

#include "game/objects/object_data.hpp"
#include "game/world/missile.hpp"
#include "game/world/terrain.hpp"

namespace dusk {

inline Box widened(const Box& box, int by) { return {box.left - by, box.top, box.right + by, box.bottom}; }
inline Box grown(const Box& box, int by) { return {box.left - by, box.top - by, box.right + by, box.bottom + by}; }

inline const Placement& placement_of(const ObjectData& object, const Level& level) {
    return level.objects.at(static_cast<std::size_t>(object.placement));
}

/// With the first hit of the combo, once she has turned to it.
inline bool can_strike(const Tuning& tuning, const Terrain& terrain, Vec feet, const Box& target) {
    const Box blade = widened(tuning.slash(0).box, -px(3)).placed(feet, target.centre().x < feet.x ? -1 : 1);
    return blade.overlaps(target) && terrain.is_exposed(target, feet - Vec{0, px(20)});
}

/// The middles of the cracked tiles that are still whole.
inline std::vector<Vec> cracks_in(const Level& level, const Terrain& terrain) {
    std::vector<Vec> cracks;
    for (int index = 0; index < std::ssize(level.tiles); ++index) {
        if (level.tiles[static_cast<std::size_t>(index)] != Tile::cracked) continue;
        const Vec middle{index % level.columns * tile_size + tile_size / 2,
                         index / level.columns * tile_size + tile_size / 2};
        if (terrain.at(middle) == Tile::cracked) cracks.push_back(middle);
    }
    return cracks;
}

/// A bomb or a pot as it will be when it comes down, with the `ticks` until then.
inline Missile come_down(Missile thrown, const Terrain& terrain, const Tuning& tuning) {
    constexpr int hops = 4;
    for (thrown.ticks = 0; thrown.ticks < 3 * ticks_per_second; ++thrown.ticks) {
        thrown.velocity.y += tuning.items.throw_gravity;
        const int row = floor_div(thrown.at.y, tile_size);
        for (int hop = 0; hop < hops; ++hop) {
            thrown.at = thrown.at + Vec{thrown.velocity.x / hops, thrown.velocity.y / hops};
            const Tile tile = terrain.at(thrown.at);
            if (is_solid(tile) || (tile == Tile::plank && floor_div(thrown.at.y, tile_size) > row)) return thrown;
        }
    }
    return thrown;
}

}  // namespace dusk

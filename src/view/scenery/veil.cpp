#include "view/scenery/veil.hpp"

#include <algorithm>

#include "game/objects/secret.hpp"
#include "game/world/world.hpp"

namespace dusk {
namespace {

/// The tiles of the level whose middles lie in `area`.
Box whole_tiles(Box area, const Level& level) {
    const auto rounded = [](int edge, int tiles) {
        return std::clamp(floor_div(edge + tile_size / 2, tile_size), 0, tiles) * tile_px;
    };
    return {rounded(area.left, level.columns), rounded(area.top, level.rows), rounded(area.right, level.columns),
            rounded(area.bottom, level.rows)};
}

}  // namespace

std::vector<Veil> veils_in(const World& world, const Level& level) {
    std::vector<Veil> veils;
    for (const ObjectData& object : world.objects) {
        if (object.kind != &secret::kind) continue;
        const Placement& placement = object.placement_in(level);
        if (!placement.flag("veiled")) continue;
        veils.push_back({.area = whole_tiles(placement.area, level), .is_open = object.is<secret::Found>()});
    }
    return veils;
}

bool is_veiled(std::span<const Veil> veils, Vec point) {
    return std::ranges::any_of(veils,
                               [&](const Veil& veil) { return !veil.is_open && veil.area.contains(to_px(point)); });
}

Level with_veils(Level level, std::span<const Veil> veils) {
    level.back_wall.resize(level.tiles.size());
    for (const Veil& veil : veils) {
        for_each_tile(veil, [&](Vec corner) {
            const auto index = static_cast<std::size_t>(corner.y / tile_px) * level.columns + corner.x / tile_px;
            if (veil.is_open) level.back_wall[index] = true;
            // Cracked rock is solid, and she must see that a bomb would break it.
            if (!veil.is_open && level.tiles[index] != Tile::cracked) level.tiles[index] = Tile::rock;
        });
    }
    return level;
}

}  // namespace dusk

// A secret with the property `veiled` is drawn as rock until the hero enters it. Only the picture has this rock.
#pragma once

#include <span>
#include <vector>

#include "game/world/level.hpp"
#include "view/snapshot.hpp"

namespace dusk {

struct World;

/// Everything here is in pixels of the level.
struct Veil {
    Box area;  // whole tiles
    bool is_open = false;
    int open_for = long_ago;
    Vec entered_at;
};

/// In the level's order. One that is open counts as opened long ago.
std::vector<Veil> veils_in(const World& world, const Level& level);
/// Whether a veil hides this point, which is in sub-pixels.
bool is_veiled(std::span<const Veil> veils, Vec point);
/// The level as it is drawn: with rock in each closed veil, and a cave wall behind each open one.
Level with_veils(Level level, std::span<const Veil> veils);

/// Calls `visit` with the top left pixel of each of a veil's tiles.
void for_each_tile(const Veil& veil, const auto& visit) {
    for (int y = veil.area.top; y < veil.area.bottom; y += tile_px) {
        for (int x = veil.area.left; x < veil.area.right; x += tile_px) visit(Vec{x, y});
    }
}

}  // namespace dusk

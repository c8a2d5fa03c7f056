// Rock and cave walls, cut from a wrapping sheet of stones to fit any grid of tiles.
#pragma once

#include <map>
#include <utility>

#include "content/asset_folders.hpp"
#include "view/scenery/bitmap.hpp"
#include "view/scenery/ground_plan.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// A theme's rock.png holds the same stones in several shades, one under another. Its stones.png tells each pixel
/// where its stone's centre is. So a whole stone takes one shade, and an edge follows the stones, not the tiles.
class RockCutter {
public:
    /// Throws FileError.
    explicit RockCutter(const AssetFolders& folder);

    /// Each is clear where there is none. `area` is in pixels of the level.
    Bitmap rock(const GroundPlan& plan, Box area) const;
    Bitmap cave_wall(const GroundPlan& plan, Box area) const;

private:
    template <class Fills, class Shade>
    Bitmap cut(Box area, Fills fills, Shade shade_of) const;

    Bitmap stones_;
    Bitmap shades_;
};

/// Keeps the squares of rock that are in or near the picture, so that a frame only copies them.
class RockView {
public:
    /// The renderer, the cutter and the plan must outlive it.
    RockView(SDL_Renderer* renderer, const RockCutter& rock_cutter, const GroundPlan& plan)
        : renderer_(renderer), cutter_(&rock_cutter), plan_(&plan) {}

    void draw_cave_walls(Painter& painter, const Viewpoint& viewpoint) const;
    void draw_rock(Painter& painter, const Viewpoint& viewpoint) const;

private:
    struct Chunk {
        Patch cave_wall;
        Patch rock;
    };

    void draw(Painter& painter, const Viewpoint& viewpoint, Patch Chunk::* part) const;
    const Chunk& chunk_at(Vec corner) const;

    SDL_Renderer* renderer_;
    const RockCutter* cutter_;
    const GroundPlan* plan_;
    mutable std::map<std::pair<int, int>, Chunk> chunks_;  // by their corners
};

}  // namespace dusk

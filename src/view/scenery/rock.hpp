// Rock and cave walls, cut from a wrapping sheet of stones to fit any grid of tiles.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <utility>

#include "content/asset_folders.hpp"
#include "view/scenery/ground_plan.hpp"
#include "view/scenery/stone_sheet.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// A whole stone takes one shade, or gives way to soil, and an edge follows the stones, not the tiles.
class RockCutter {
public:
    /// A cave wall that `is_built` has straight edges. Throws FileError.
    explicit RockCutter(const AssetFolders& folder, bool is_built = false)
        : sheet_(folder), soil_(folder.find("soil.png")), is_built_(is_built) {}

    /// Each is clear where there is none. `area` is whole tiles, in pixels of the level.
    Bitmap rock(const GroundPlan& plan, Box area) const;
    Bitmap cave_wall(const GroundPlan& plan, Box area) const;

private:
    /// The height of the floor whose soil takes the place of the stone at `centre`, if any does.
    std::optional<int> soil_top(const GroundPlan& plan, Vec centre, int luck) const;

    StoneSheet sheet_;
    Image soil_;  // a strip that repeats sideways, and hangs from a floor
    bool is_built_;
};

/// Keeps the squares of rock that are in or near the picture, so that a frame only copies them.
class RockView {
public:
    /// The cutter and the plan must outlive it.
    RockView(const RockCutter& rock_cutter, const GroundPlan& plan) : cutter_(&rock_cutter), plan_(&plan) {}

    /// After the plan has changed in this area, in pixels of the level.
    void note_change(Box area);

    /// Forgets the squares that are far away, and cuts a few that have changed or will soon be seen. It must come
    /// before a frame's rock is drawn, since the canvas may hold on to the squares until the frame ends.
    void refresh(const Viewpoint& viewpoint) const;
    void draw_cave_walls(Painter& painter, const Viewpoint& viewpoint) const;
    void draw_rock(Painter& painter, const Viewpoint& viewpoint) const;
    /// For tests.
    std::size_t chunks_kept() const { return chunks_.size(); }

private:
    struct Chunk {
        PackedImage cave_wall;
        PackedImage rock;
    };

    void draw(Painter& painter, const Viewpoint& viewpoint, PackedImage Chunk::* part) const;
    void cut_ahead(Vec corner) const;
    const Chunk& chunk_at(Vec corner) const;
    Chunk cut(Box area) const;

    const RockCutter* cutter_;
    const GroundPlan* plan_;
    mutable std::map<std::pair<int, int>, Chunk> chunks_;  // by their corners
    mutable std::deque<std::pair<int, int>> stale_;        // those to cut again, in turn
    mutable Vec last_corner_;
};

}  // namespace dusk

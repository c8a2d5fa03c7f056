#pragma once

#include <map>
#include <utility>

#include "view/scenery/rock.hpp"
#include "view/scenery/veil.hpp"

namespace dusk {

/// What tells a veil from true rock: a crack and a draught at each way in, and its collapse when she enters.
class VeilView {
public:
    /// The atlases and the cutter must outlive it. Throws FileError.
    VeilView(Atlases& atlases, const RockCutter& rock_cutter, const Level& level, std::span<const Veil> veils);

    /// `drawn` is the ground with the closed veils in it.
    void draw_hints(Painter& painter, const Viewpoint& viewpoint, const Veil& veil, const GroundPlan& drawn,
                    int ticks) const;
    void draw_collapse(Painter& painter, const Viewpoint& viewpoint, const Veil& veil) const;

private:
    /// `face` is the middle of a tile's side, in the picture, and `outwards` is one step away from the rock.
    static void draw_draught(Painter& painter, Vec face, Vec outwards, Vec tile, int ticks);
    const PackedImage& rock_at(Vec corner) const;

    const RockCutter* cutter_;
    GroundPlan real_;
    GroundPlan closed_;  // with every veil closed
    Animation crack_;
    Animation dust_;
    Animation stone_;
    mutable std::map<std::pair<int, int>, PackedImage> rock_;  // the tiles of a collapse, by their corners
};

}  // namespace dusk

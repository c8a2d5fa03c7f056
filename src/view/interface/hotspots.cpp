#include "view/interface/hotspots.hpp"

#include <algorithm>

#include "view/paint/painter.hpp"

namespace dusk {

std::optional<Pointer> Hotspots::at(Vec point) const {
    const Box pixel = box_at(point, {1, 1});
    const auto found =
        std::find_if(spots_.rbegin(), spots_.rend(), [&pixel](const Spot& spot) { return spot.area.overlaps(pixel); });
    if (found == spots_.rend()) return std::nullopt;
    return found->pointer;
}

std::optional<Pointer> Hotspots::along_slider(int entry, int x) const {
    std::optional<Pointer> nearest;
    for (const Spot& spot : spots_) {  // a slider's run from left to right
        if (spot.pointer.entry != entry || !spot.pointer.value) continue;
        if (!nearest || spot.area.left <= x) nearest = spot.pointer;
    }
    return nearest;
}

}  // namespace dusk

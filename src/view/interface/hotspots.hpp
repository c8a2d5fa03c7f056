// Where the mouse can point in the menu on top. Menus note these as they draw, so the two cannot disagree.
#pragma once

#include <optional>
#include <vector>

#include "game/geometry.hpp"
#include "game/input.hpp"

namespace dusk {

class Hotspots {
public:
    /// A later one lies over an earlier one.
    void add(Box area, Pointer pointer) { spots_.push_back({area, pointer}); }

    std::optional<Pointer> at(Vec point) const;
    /// The value of this entry's slider that is nearest to `x`: a drag goes on outside the slider.
    std::optional<Pointer> along_slider(int entry, int x) const;

private:
    struct Spot {
        Box area;
        Pointer pointer;
    };
    std::vector<Spot> spots_;
};

}  // namespace dusk

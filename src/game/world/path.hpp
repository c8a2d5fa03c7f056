// A polyline, measured in whole numbers so that every compiler follows it alike.
#pragma once

#include <vector>

#include "game/geometry.hpp"

namespace dusk {

struct Path {
    std::vector<Vec> points;  // on whole pixels

    int length() const;
    /// The least box that holds every point.
    Box bounds() const;
    /// The whole pixel that lies `distance` along it.
    Vec point_at(int distance) const;

    bool operator==(const Path&) const = default;
};

}  // namespace dusk

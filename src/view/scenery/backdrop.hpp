// The sky, and the planes of mountains, mist and woods that slide past behind a level.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "content/asset_folders.hpp"
#include "view/scenery/air.hpp"
#include "view/scenery/plane.hpp"

namespace dusk {

/// How one plane slides.
struct Parallax {
    std::string_view name;
    Vec percent{};  // of the camera's motion
    int wind = 0;   // px a minute
    bool has_birds = false;
    bool sets = false;  // it sinks along the level, as far as it is taller than it needs to be
};

class Backdrop {
public:
    /// `folder` has a PNG for each of the layers, which must outlive it. Throws FileError.
    Backdrop(const AssetFolders& folder, std::span<const Parallax> layers);

    /// `travel` is how far the camera has come, in pixels, from the place that the planes were composed for.
    /// `progress` is how far through the level it is, up to `full_progress`.
    void draw(Painter& painter, Vec travel, int ticks, const Air& air, int progress = 0) const;

private:
    std::span<const Parallax> layers_;
    std::vector<std::shared_ptr<const Plane>> planes_;
};

}  // namespace dusk

#pragma once

#include <unordered_map>

#include "content/asset_folders.hpp"
#include "view/paint/image.hpp"

namespace dusk {

/// How far through a level the camera is runs from 0 to this.
inline constexpr int full_progress = 1000;

/// How a backdrop's colours change along a level. The first row of light.png lists the colours that change.
/// Each row under it gives what they are at one hour, from the level's start to its end.
class Daylight {
public:
    /// It changes nothing.
    Daylight() = default;
    /// If the folder has no light.png, it changes nothing. Throws FileError.
    explicit Daylight(const AssetFolders& folder);

    Pixel lit(Pixel colour, int progress) const;

private:
    std::shared_ptr<const Image> table_;
    std::unordered_map<Pixel, int> columns_;  // by the colours of its first row
};

}  // namespace dusk

#pragma once

#include "content/asset_folders.hpp"
#include "content/atlas.hpp"
#include "view/paint/packed_image.hpp"

namespace dusk {

/// The two files of an atlas, read and checked against each other.
struct SpriteSheet {
    /// A picture in `pictures` replaces the one of that name beside `json`. Throws FileError.
    SpriteSheet(const std::filesystem::path& json, const AssetFolders& pictures);

    AtlasLayout layout;
    std::vector<std::shared_ptr<const PackedImage>> images;  // one for each frame
};

}  // namespace dusk

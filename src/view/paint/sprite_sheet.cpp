#include "view/paint/sprite_sheet.hpp"

#include <fmt/format.h>

#include "content/file_error.hpp"

namespace dusk {
namespace {

/// An artist may export without trimming, and a small panel on a large canvas must still be a small panel.
void trim(AtlasFrame& frame, const PackedImage& image) {
    const Box painted = image.cut(frame.area).painted_part();
    frame.area = painted.moved({frame.area.left, frame.area.top});
    frame.trimmed = frame.trimmed + Vec{painted.left, painted.top};
}

}  // namespace

SpriteSheet::SpriteSheet(const std::filesystem::path& json, const AssetFolders& pictures)
    : layout(read_atlas(json)),
      image(layout.image.parent_path() == json.parent_path() ? pictures.find(layout.image.filename()) : layout.image) {
    const Vec size = image.size();
    for (AtlasFrame& frame : layout.frames) {
        const Box& area = frame.area;
        if (area.left < 0 || area.top < 0 || area.right > size.x || area.bottom > size.y) {
            throw FileError(json, 1,
                            fmt::format("frame {} lies outside its {}x{} image; export the two together",
                                        &frame - layout.frames.data(), size.x, size.y));
        }
        if (layout.has_one_canvas) trim(frame, image);
    }
}

}  // namespace dusk

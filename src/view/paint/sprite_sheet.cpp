#include "view/paint/sprite_sheet.hpp"

#include <fmt/format.h>

#include <map>

#include "content/file_error.hpp"

namespace dusk {
namespace {

constexpr long long most_megapixels = 256;  // in all of a sheet's frames, which may overlap

void check_frames(const AtlasLayout& layout, Vec size, const std::filesystem::path& json) {
    long long pixels = 0;
    for (std::size_t index = 0; index < layout.frames.size(); ++index) {
        const Box& area = layout.frames[index].area;
        if (area.left < 0 || area.top < 0 || area.right > size.x || area.bottom > size.y) {
            throw FileError(
                json, 1,
                fmt::format("frame {} lies outside its {}x{} image; export the two together", index, size.x, size.y));
        }
        pixels += static_cast<long long>(size_of(area).x) * size_of(area).y;
    }
    if (pixels > most_megapixels * 1'000'000) {
        throw FileError(json, 1,
                        fmt::format("its frames are too large; the most is {} million pixels in all", most_megapixels));
    }
}

/// A frame's pixels, and where they lie within its area on the sheet.
struct Cutout {
    std::shared_ptr<const PackedImage> image;
    Box part;
};

/// An artist may export without trimming, and a small panel on a large canvas must still be a small panel.
Cutout cut_out(const Image& sheet, Box area, bool trims) {
    PackedImage image(sheet, area);
    const Box part = trims ? image.painted_part() : box_at({}, image.size());
    if (size_of(part) != image.size()) image = PackedImage(sheet, part.moved({area.left, area.top}));
    return {std::make_shared<const PackedImage>(std::move(image)), part};
}

}  // namespace

SpriteSheet::SpriteSheet(const std::filesystem::path& json, const AssetFolders& pictures) : layout(read_atlas(json)) {
    const bool is_beside = layout.image.parent_path() == json.parent_path();
    const Image sheet(is_beside ? pictures.find(layout.image.filename()) : layout.image);
    check_frames(layout, sheet.size(), json);

    std::map<std::array<int, 4>, Cutout> cutouts;  // frames that look alike share their place on the sheet
    for (AtlasFrame& frame : layout.frames) {
        const Box area = frame.area;
        Cutout& cutout = cutouts[{area.left, area.top, area.right, area.bottom}];
        if (!cutout.image) cutout = cut_out(sheet, area, layout.has_one_canvas);
        images.push_back(cutout.image);
        frame.area = cutout.part.moved({area.left, area.top});
        frame.trimmed = frame.trimmed + Vec{cutout.part.left, cutout.part.top};
    }
}

}  // namespace dusk

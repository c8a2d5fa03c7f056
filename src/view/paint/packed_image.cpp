#include "view/paint/packed_image.hpp"

#include <algorithm>

namespace dusk {
namespace {

Box painted_part_of(const auto& picture, Box area) {
    Box found{area.right, area.bottom, area.left, area.top};
    for (int y = area.top; y < area.bottom; ++y) {
        int left = area.left;
        int right = area.right;
        while (left < right && is_clear(picture[{left, y}])) ++left;
        while (left < right && right > found.right && is_clear(picture[{right - 1, y}])) --right;
        if (left < area.right)
            found = {std::min(found.left, left), std::min(found.top, y), std::max(found.right, right), y + 1};
    }
    return found.left < found.right ? found.moved({-area.left, -area.top}) : Box{};
}

/// Calls `add(int length, value)`. No run goes on past the end of a row.
void find_runs(Box area, const auto& value_at, const auto& add) {
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right;) {
            const int start = x;
            const int limit = std::min(area.right, start + IndexRuns::longest);
            const auto value = value_at(Vec{x++, y});
            while (x < limit && value_at(Vec{x, y}) == value) ++x;
            add(x - start, value);
        }
    }
}

}  // namespace

void PackedImage::pack_colours(const auto& picture, Box area) {
    find_runs(
        area, [&picture](Vec at) { return picture[at]; },
        [this](int length, Pixel pixel) { colour_runs_.push_back({length, pixel}); });
    colour_runs_.shrink_to_fit();
}

PackedImage::PackedImage(const Image& image, Box area)
    : size_(size_of(area)), painted_(painted_part_of(image, area)), palette_(image.palette()) {
    const Box kept = painted_.moved({area.left, area.top});
    if (palette_) {
        find_runs(
            kept, [&image](Vec at) { return image.row(at.y)[at.x]; },
            [this](int length, std::uint8_t colour) { index_runs_.add(length, colour); });
        index_runs_.finish();
    } else {
        pack_colours(image, kept);
    }
    survey();
}

PackedImage::PackedImage(const Bitmap& bitmap)
    : size_(bitmap.size()), painted_(painted_part_of(bitmap, box_at({}, size_))) {
    pack_colours(bitmap, painted_);
    survey();
}

bool PackedImage::may_be_translucent(const Palette* recoloured) const {
    if (has_soft_pixels_ || recoloured == nullptr || !palette_) return has_soft_pixels_;
    Pixel differences = 0;
    for (std::size_t index = 0; index < palette_->size(); ++index)
        differences |= (*palette_)[index] ^ (*recoloured)[index];
    return alpha_of(differences) != 0;
}

void PackedImage::survey() {
    int least = opaque;
    int soft = 0;
    for_each_run([&](int /*length*/, Pixel pixel) {
        least = std::min(least, alpha_of(pixel));
        soft |= alpha_of(pixel) % opaque;
    });
    has_holes_ = least == 0;
    has_soft_pixels_ = soft != 0;
}

}  // namespace dusk

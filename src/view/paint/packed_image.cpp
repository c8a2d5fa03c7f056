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
        if (left < area.right) found = {std::min(found.left, left), std::min(found.top, y), std::max(found.right, right), y + 1};
    }
    return found.left < found.right ? found.moved({-area.left, -area.top}) : Box{};
}

}  // namespace

template <class Value>
std::vector<PackedImage::Run<Value>> PackedImage::runs_in(Box area, const auto& value_at) {
    std::vector<Run<Value>> runs;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right;) {
            const int start = x;
            const int limit = std::min(area.right, start + UINT8_MAX);
            const Value value = value_at(Vec{x++, y});
            while (x < limit && value_at(Vec{x, y}) == value) ++x;
            runs.push_back({static_cast<std::uint8_t>(x - start), value});
        }
    }
    runs.shrink_to_fit();
    return runs;
}

PackedImage::PackedImage(const Image& image, Box area)
    : size_(size_of(area)), painted_(painted_part_of(image, area)), palette_(image.palette()) {
    const Box kept = painted_.moved({area.left, area.top});
    if (palette_) {
        indexed_runs_ = runs_in<std::uint8_t>(kept, [&image](Vec at) { return image.row(at.y)[at.x]; });
    } else {
        colour_runs_ = runs_in<Pixel>(kept, [&image](Vec at) { return image[at]; });
    }
    survey();
}

PackedImage::PackedImage(const Bitmap& bitmap)
    : size_(bitmap.size()), painted_(painted_part_of(bitmap, box_at({}, size_))),
      colour_runs_(runs_in<Pixel>(painted_, [&bitmap](Vec at) { return bitmap[at]; })) {
    survey();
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

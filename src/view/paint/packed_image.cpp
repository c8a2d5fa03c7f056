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

/// Calls `add(int length, value)`. Every place is written down, but kept only if a run ends there, which needs no
/// branch.
template <class Value>
void find_runs(std::span<const Value> row, const auto& add) {
    for (; !row.empty(); row = row.subspan(std::min<std::size_t>(row.size(), IndexRuns::longest))) {
        const int width = static_cast<int>(std::min<std::size_t>(row.size(), IndexRuns::longest));
        std::array<std::uint8_t, IndexRuns::longest + 1> starts{};
        int count = 1;
        for (int x = 1; x < width; ++x) {
            starts[count] = static_cast<std::uint8_t>(x);
            count += row[x] != row[x - 1] ? 1 : 0;
        }
        starts[count] = static_cast<std::uint8_t>(width);
        for (int run = 0; run < count; ++run) add(starts[run + 1] - starts[run], row[starts[run]]);
    }
}

}  // namespace

Recolouring::Recolouring(const Palette& own, const Palette& other) : palette(other) {
    for (std::size_t index = 0; index < own.size(); ++index)
        thinned[index] = alpha_of(own[index]) != alpha_of(other[index]);
}

void PackedImage::pack_colours(const auto& picture, Box area) {
    std::vector<Pixel> row(size_of(area).x);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) row[x - area.left] = picture[{x, y}];
        find_runs<Pixel>(row, [this](int length, Pixel pixel) {
            colour_runs_.push_back({length, pixel});
            note_alpha_of(pixel);
        });
    }
    colour_runs_.shrink_to_fit();
}

PackedImage::PackedImage(const Image& image, Box area)
    : size_(size_of(area)), painted_(painted_part_of(image, area)), palette_(image.palette()) {
    const Box kept = painted_.moved({area.left, area.top});
    if (palette_) {
        pack_indices(image, kept);
    } else {
        pack_colours(image, kept);
    }
}

PackedImage::PackedImage(const Bitmap& bitmap)
    : size_(bitmap.size()), painted_(painted_part_of(bitmap, box_at({}, size_))) {
    pack_colours(bitmap, painted_);
}

void PackedImage::pack_indices(const Image& image, Box area) {
    std::array<bool, 256> is_used{};
    const auto add = [&](int length, std::uint8_t colour) {
        index_runs_.add(length, colour);
        is_used[colour] = true;
    };
    for (int y = area.top; y < area.bottom; ++y) find_runs(image.row(y).subspan(area.left, size_of(area).x), add);
    index_runs_.finish();
    for (std::size_t colour = 0; colour < is_used.size(); ++colour) {
        if (!is_used[colour]) continue;
        colours_used_.set(colour);
        note_alpha_of((*palette_)[colour]);
    }
}

void PackedImage::note_alpha_of(Pixel pixel) {
    has_holes_ |= is_clear(pixel);
    has_soft_pixels_ |= !is_clear(pixel) && !is_opaque(pixel);
}

}  // namespace dusk

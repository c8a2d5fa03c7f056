#include "view/paint/packed_image.hpp"

#include <algorithm>

namespace dusk {

PackedImage::PackedImage(const std::filesystem::path& file)
    : unpacked_(file), size_(unpacked_->size()), palette_(unpacked_->palette()) {
    if (!unpacked_->has_palette()) return;
    runs_.reserve(static_cast<std::size_t>(size_.x) * size_.y / 4);
    for (int y = 0; y < size_.y; ++y) add_row(unpacked_->row(y).first(size_.x));
    unpacked_.reset();
    runs_.shrink_to_fit();
}

void PackedImage::add_row(std::span<const std::uint8_t> colours) {
    first_runs_.push_back(runs_.size());
    for (auto start = colours.begin(); start != colours.end();) {
        const auto limit = start + std::min<std::ptrdiff_t>(colours.end() - start, UINT8_MAX);
        const auto end =
            std::find_if(start + 1, limit, [first = *start](std::uint8_t colour) { return colour != first; });
        runs_.push_back({static_cast<std::uint8_t>(end - start), *start});
        start = end;
    }
}

Bitmap PackedImage::cut(Box area, const Palette& palette) const {
    Bitmap out({area.right - area.left, area.bottom - area.top});
    for (int y = area.top; y < area.bottom; ++y) unpack_row({area.left, y}, palette, out.row(y - area.top));
    return out;
}

void PackedImage::unpack_row(Vec start, const Palette& palette, std::span<Pixel> out) const {
    const int width = static_cast<int>(out.size());
    if (unpacked_) {
        for (int x = 0; x < width; ++x) out[x] = (*unpacked_)[start + Vec{x, 0}];
        return;
    }
    int x = -start.x;
    for (std::size_t next = first_runs_[start.y]; x < width; ++next) {
        const Run run = runs_[next];
        const int end = x + run.length;
        if (end > 0) std::fill(out.begin() + std::max(x, 0), out.begin() + std::min(end, width), palette[run.colour]);
        x = end;
    }
}

}  // namespace dusk

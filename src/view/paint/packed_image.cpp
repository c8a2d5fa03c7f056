#include "view/paint/packed_image.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace dusk {
namespace {

constexpr Vec largest = PackedImage::largest_patch;

/// A bit for each pixel of a patch's row, set where a stretch of one colour ends.
using Ends = std::uint64_t;

/// Like `Ends`, but with a byte for each pixel, so that many pixels can be compared at once.
using EndBytes = std::array<std::uint8_t, largest.x>;

EndBytes compare_with_next(const auto* row, int width) {
    EndBytes is_end{};
    const auto compare = [&](int from, int count) {
#pragma GCC unroll 1  // or it is unrolled before it can be vectorised
        for (int x = 0; x < count; ++x) is_end[from + x] = row[from + x] != row[from + x + 1] ? 1 : 0;
    };
    // Sixteen at a time are one instruction, and to do a few twice is quicker than to do them singly.
    constexpr int stride = 16;
    for (int x = 0; x + stride < width; x += stride) compare(x, stride);
    if (width > stride) {
        compare(width - 1 - stride, stride);
    } else {
        compare(0, width - 1);
    }
    return is_end;
}

/// Eight bytes that are each 0 or 1, as eight bits. To multiply is to add shifted copies, and this factor's copies
/// bring byte n to bit 56 + n.
Ends as_bits(const std::uint8_t* eight_bytes) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, eight_bytes, sizeof bytes);
    return (bytes * 0x0102040810204080U) >> 56U;
}

Ends ends_in(const auto* row, int width) {
    const EndBytes is_end = compare_with_next(row, width);
    Ends ends = Ends{1} << (width - 1);
    for (int x = 0; x < largest.x; x += 8) ends |= as_bits(&is_end[x]) << x;
    return ends;
}

/// Its left and right, once the clear stretches at both sides are dropped.
std::pair<int, int> painted_span_of(const auto* row, Ends ends, const auto& is_painted) {
    int left = 0;
    while (ends != 0 && !is_painted(row[left])) {
        left = std::countr_zero(ends) + 1;
        ends &= ends - 1;  // drops the first
    }
    while (ends != 0 && !is_painted(row[std::bit_width(ends) - 1])) ends ^= std::bit_floor(ends);  // and the last
    return {left, static_cast<int>(std::bit_width(ends))};
}

/// The few colours of one patch. A `Value` is a pixel, or a place in a palette.
template <class Value>
class PatchColours {
public:
    /// Gives `Run::most_colours` if there is no room for a new colour.
    int place_of(Value value) {
        std::uint8_t& guess = guesses_[(value ^ value >> 8U ^ value >> 16U) & 0xffU];
        if (guess < count_ && values_[guess] == value) return guess;
        guess = static_cast<std::uint8_t>(std::ranges::find(all(), value) - all().begin());
        if (guess == count_ && count_ < values_.size()) values_[count_++] = value;
        return guess;
    }
    std::span<const Value> all() const { return std::span(values_).first(count_); }

private:
    std::array<Value, Run::most_colours> values_{};
    std::size_t count_ = 0;
    std::array<std::uint8_t, 256> guesses_{};  // by a hash of the value, to save most searches
};

void grow_to_hold(Box& box, Box part) { box = box == Box{} ? part : joined(box, part); }

std::array<Box, 2> halves_of(Box area) {
    std::array halves{area, area};
    if (size_of(area).y > 1) {
        halves[0].bottom = halves[1].top = area.centre().y;
    } else {
        halves[0].right = halves[1].left = area.centre().x;
    }
    return halves;
}

}  // namespace

void PackedImage::pack_patch(Box area, const auto& row_at) {
    const auto is_painted = [this](Pixel value) { return !is_clear(pixel_for(value)); };
    std::array<Ends, largest.y> ends{};
    Box kept;
    for (int y = area.top; y < area.bottom; ++y) {
        const auto* row = row_at(y) + area.left;
        ends[y - area.top] = ends_in(row, size_of(area).x);
        const auto [left, right] = painted_span_of(row, ends[y - area.top], is_painted);
        if (left < right) grow_to_hold(kept, {area.left + left, y, area.left + right, y + 1});
    }
    if (kept == Box{}) return;

    PatchColours<std::decay_t<decltype(*row_at(0))>> colours;
    std::array<Run, largest.x * largest.y> runs;
    int count = 0;
    const int width = size_of(kept).x;
    for (int y = kept.top; y < kept.bottom; ++y) {
        const auto* row = row_at(y) + kept.left;
        const Ends own = (ends[y - area.top] >> (kept.left - area.left)) | (Ends{1} << (width - 1));
        for (int x = 0; x < width;) {
            const int colour = colours.place_of(row[x]);
            if (colour == Run::most_colours) {
                for (const Box half : halves_of(kept)) pack_patch(half, row_at);
                return;
            }
            const int length = std::countr_zero((own >> x) | (Ends{1} << (Run::longest - 1))) + 1;
            runs[count++] = {length, colour};
            x += length;
        }
    }
    patches_.push_back({kept, static_cast<std::uint32_t>(runs_.size()), static_cast<std::uint32_t>(colours_.size()),
                        static_cast<std::uint16_t>(count), static_cast<std::uint16_t>(colours.all().size())});
    runs_.insert(runs_.end(), runs.begin(), runs.begin() + count);
    colours_.insert(colours_.end(), colours.all().begin(), colours.all().end());
    grow_to_hold(painted_, kept);
}

void PackedImage::pack(const auto& row_at) {
    const bool is_wide = size_.x > 2 * largest.x;
    if (is_wide) column_starts_.push_back(0);
    for (int x = 0; x < size_.x; x += largest.x) {
        for (int y = 0; y < size_.y; y += largest.y)
            pack_patch({x, y, std::min(x + largest.x, size_.x), std::min(y + largest.y, size_.y)}, row_at);
        if (is_wide) column_starts_.push_back(static_cast<int>(patches_.size()));
    }
    patches_.shrink_to_fit();
    runs_.shrink_to_fit();
    colours_.shrink_to_fit();
}

PackedImage::PackedImage(const Image& image, Box area) : size_(size_of(area)), palette_(image.palette()) {
    if (palette_) {
        pack([&](int y) { return image.row(area.top + y).data() + area.left; });
    } else {
        pack([&](int y) { return image.colours_in_row(area.top + y).data() + area.left; });
    }
}

PackedImage::PackedImage(const Bitmap& bitmap) : size_(bitmap.size()) {
    pack([&](int y) { return bitmap.row(y).data(); });
}

std::span<const PackedImage::Patch> PackedImage::patches_near(Box area) const {
    if (column_starts_.empty()) return patches_;
    return {patches_.begin() + column_starts_[area.left / largest.x],
            patches_.begin() + column_starts_[(area.right - 1) / largest.x + 1]};
}

}  // namespace dusk

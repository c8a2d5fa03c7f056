#include "view/paint/hidden_rows.hpp"

#include <algorithm>

namespace dusk {
namespace {

/// A bit for each pixel of the picture, in columns 64 pixels wide.
class Cover {
public:
    void add(Box area) {
        for (int column = area.left / width; column * width < area.right; ++column) {
            const Bits bits = bits_of(area, column);
            for (int y = area.top; y < area.bottom; ++y) columns_[column][y] |= bits;
        }
    }

    /// From the first row of `area` that has a pixel uncovered, to the last.
    Box open_rows_of(Box area) const {
        int top = area.bottom;
        int bottom = area.top;
        for (int column = area.left / width; column * width < area.right; ++column) {
            const Bits bits = bits_of(area, column);
            const auto is_covered = [&](int y) { return (columns_[column][y] & bits) == bits; };
            int first = area.top;
            while (first < area.bottom && is_covered(first)) ++first;
            if (first == area.bottom) continue;
            int end = area.bottom;
            while (is_covered(end - 1)) --end;
            top = std::min(top, first);
            bottom = std::max(bottom, end);
        }
        return {area.left, top, area.right, std::max(top, bottom)};
    }

private:
    using Bits = std::uint64_t;
    static constexpr int width = 64;

    static Bits bits_of(Box area, int column) {
        const int left = column * width;
        return (~Bits{} << std::max(area.left - left, 0)) & (~Bits{} >> std::max(left + width - area.right, 0));
    }

    std::array<std::array<Bits, picture_height>, ceil_div(picture_width, width)> columns_{};
};

bool hides_what_is_under(const Stroke& stroke) {
    if (stroke.ink.additive || stroke.ink.alpha < opaque) return false;
    if (stroke.image == nullptr) return is_opaque(stroke.fill);
    for (int place = 0; place < stroke.patch->colours; ++place) {
        if (!is_opaque(stroke.image->colour_of(*stroke.patch, place, stroke.ink.recoloured))) return false;
    }
    return true;
}

}  // namespace

void trim_hidden_rows(std::span<Stroke> strokes) {
    Cover cover;
    for (auto stroke = strokes.rbegin(); stroke != strokes.rend(); ++stroke) {
        stroke->area = cover.open_rows_of(stroke->area);
        if (size_of(stroke->area).y > 0 && hides_what_is_under(*stroke)) cover.add(stroke->area);
    }
}

}  // namespace dusk

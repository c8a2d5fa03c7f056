#include "view/paint/packed_image.hpp"

#include <algorithm>

namespace dusk {
namespace {

/// `row_at(y)` gives the values of a whole row, and `is_painted` judges one.
Box painted_part_of(Box area, const auto& row_at, const auto& is_painted) {
    Box found{size_of(area).x, size_of(area).y, 0, 0};
    for (int y = 0; y < size_of(area).y; ++y) {
        const auto row = row_at(area.top + y).subspan(area.left, size_of(area).x);
        const auto left = std::find_if(row.begin(), row.end(), is_painted);
        if (left == row.end()) continue;
        const auto right = std::find_if(row.rbegin(), row.rend() - found.right, is_painted).base();
        found = {std::min(found.left, static_cast<int>(left - row.begin())), std::min(found.top, y),
                 static_cast<int>(right - row.begin()), y + 1};
    }
    return found.left < found.right ? found : Box{};
}

bool is_painted(Pixel pixel) { return !is_clear(pixel); }

Box painted_part_of(const Image& image, Box area) {
    if (!image.palette()) return painted_part_of(area, [&](int y) { return image.colours_in_row(y); }, is_painted);
    const Palette& palette = *image.palette();
    return painted_part_of(
        area, [&](int y) { return image.row(y); }, [&](std::uint8_t index) { return is_painted(palette[index]); });
}

PackedImage::Opacity opacity_of(Pixel pixel) {
    using enum PackedImage::Opacity;
    return is_opaque(pixel) ? solid : is_clear(pixel) ? with_holes : translucent;
}

/// Calls `add(int length, value)`. Every place is written down, but kept only if a run ends there, which needs no
/// branch.
template <class Value>
void find_runs(std::span<const Value> row, const auto& add) {
    for (; !row.empty(); row = row.subspan(std::min<std::size_t>(row.size(), IndexRuns::longest))) {
        const int width = static_cast<int>(std::min<std::size_t>(row.size(), IndexRuns::longest));
        if (std::ranges::equal(row.first(width - 1), row.subspan(1, width - 1))) {  // as most of a sky is
            add(width, row.front());
            continue;
        }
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

void PackedImage::pack_colours(Box area, const auto& value_at) {
    std::vector<Pixel> row(size_of(area).x);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) row[x - area.left] = value_at(Vec{x, y});
        find_runs<Pixel>(row, [this](int length, Pixel pixel) {
            colour_runs_.push_back({length, pixel});
            opacity_ = std::max(opacity_, palette_ ? Opacity::translucent : opacity_of(pixel));
        });
    }
    colour_runs_.shrink_to_fit();
}

PackedImage::PackedImage(const Image& image, Box area)
    : size_(size_of(area)), painted_(painted_part_of(image, area)), palette_(image.palette()) {
    const Box kept = painted_.moved({area.left, area.top});
    if (palette_ && pack_indices(image, kept)) return;
    pack_colours(kept, [&](Vec at) { return palette_ ? Pixel{image.row(at.y)[at.x]} : image[at]; });
}

PackedImage::PackedImage(const Bitmap& bitmap)
    : size_(bitmap.size()),
      painted_(painted_part_of(box_at({}, size_), [&](int y) { return bitmap.row(y); }, is_painted)) {
    pack_colours(painted_, [&bitmap](Vec at) { return bitmap[at]; });
}

bool PackedImage::pack_indices(const Image& image, Box area) {
    std::vector<std::uint8_t> colours;
    IndexRuns runs;
    std::array<int, 256> numbers{};  // one more than each colour's place among those
    const auto add = [&](int length, std::uint8_t colour) {
        if (numbers[colour] == 0) {
            colours.push_back(colour);
            numbers[colour] = static_cast<int>(colours.size());
        }
        runs.add(length, numbers[colour] - 1);
    };
    for (int y = area.top; y < area.bottom; ++y) find_runs(image.row(y).subspan(area.left, size_of(area).x), add);
    if (colours.size() > IndexRuns::most_colours) return false;
    runs.finish();
    colours_ = std::move(colours);
    index_runs_ = std::move(runs);
    opacity_ = opacity(palette_.get());
    return true;
}

PackedImage::Opacity PackedImage::opacity(const Palette* recoloured) const {
    if (recoloured == nullptr || colours_.empty()) return opacity_;
    Opacity found = Opacity::solid;
    for (const std::uint8_t colour : colours_) found = std::max(found, opacity_of((*recoloured)[colour]));
    return found;
}

}  // namespace dusk

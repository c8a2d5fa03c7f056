#pragma once

#include <vector>

#include "view/paint/bitmap.hpp"
#include "view/paint/image.hpp"

namespace dusk {

/// Up to eight pixels of one colour, in a byte. They are short so that drawing one never needs a loop.
class Run {
public:
    static constexpr int longest = 8;
    static constexpr int most_colours = 256 / longest;

    Run() = default;  // with no value, so that a patch's worth of them is quick to make
    Run(int length, int colour) : code_(static_cast<std::uint8_t>(colour * longest + length - 1)) {}

    int length() const { return code_ % longest + 1; }
    /// A place among its patch's colours.
    int colour() const { return code_ / longest; }

private:
    std::uint8_t code_;
};

/// A picture as small patches, each of them runs of one colour, row by row. Pixel art takes a fraction of the room like
/// this, and a patch that is clear or out of sight takes no time to draw.
class PackedImage {
public:
    static constexpr Vec largest_patch{64, 16};

    struct Patch {
        Box area;
        std::uint32_t first_run = 0;
        std::uint32_t first_colour = 0;
        std::uint16_t runs = 0;
        std::uint16_t colours = 0;
    };

    PackedImage() = default;
    /// `area` must lie within the image.
    PackedImage(const Image& image, Box area);
    explicit PackedImage(const Bitmap& bitmap);

    Vec size() const { return size_; }
    /// The smallest box round the pixels that are not clear.
    Box painted_part() const { return painted_; }

    /// At least those that `area` touches. It must lie within the image.
    std::span<const Patch> patches_near(Box area) const;
    std::span<const Run> runs_of(const Patch& patch) const { return {runs_.data() + patch.first_run, patch.runs}; }
    /// A `recoloured` takes the place of the image's own palette.
    Pixel colour_of(const Patch& patch, int place, const Palette* recoloured = nullptr) const {
        return pixel_for(colours_[patch.first_colour + place], recoloured);
    }

    /// Calls `visit(Box, Pixel)` for each run that is not clear.
    void for_each_painted_run(const auto& visit) const {
        for (const Patch& patch : patches_) {
            Vec start{patch.area.left, patch.area.top};
            for (const Run run : runs_of(patch)) {
                const Pixel pixel = colour_of(patch, run.colour());
                if (!is_clear(pixel)) visit(box_at(start, {run.length(), 1}), pixel);
                start.x += run.length();
                if (start.x == patch.area.right) start = {patch.area.left, start.y + 1};
            }
        }
    }

private:
    /// A value is a place in the palette if there is one, and otherwise a pixel.
    Pixel pixel_for(Pixel value, const Palette* recoloured = nullptr) const {
        if (!palette_) return value;
        return recoloured != nullptr ? (*recoloured)[value] : (*palette_)[value];
    }
    /// `row_at(y)` points at the values of a row.
    void pack(const auto& row_at);
    void pack_patch(Box area, const auto& row_at);

    Vec size_;
    Box painted_;
    std::shared_ptr<const Palette> palette_;
    std::vector<Patch> patches_;      // column by column
    std::vector<int> column_starts_;  // among the patches, and then their end. A narrow image needs none.
    std::vector<Run> runs_;
    std::vector<Pixel> colours_;  // places in the palette, or pixels if there is none
};

}  // namespace dusk

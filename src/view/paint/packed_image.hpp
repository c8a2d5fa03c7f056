#pragma once

#include <bitset>
#include <vector>

#include "view/paint/bitmap.hpp"
#include "view/paint/image.hpp"
#include "view/paint/index_runs.hpp"

namespace dusk {

/// Other colours for a palette. What was clear must stay so.
struct Recolouring {
    Recolouring(const Palette& own, const Palette& other);

    Palette palette;
    std::bitset<256> thinned;  // those whose alpha has changed
};

/// A picture as runs of one colour, row by row. Pixel art takes a fraction of the room like this.
class PackedImage {
public:
    PackedImage() = default;
    /// `area` must lie within the image.
    PackedImage(const Image& image, Box area);
    explicit PackedImage(const Bitmap& bitmap);

    Vec size() const { return size_; }
    /// The smallest box round the pixels that are not clear.
    Box painted_part() const { return painted_; }
    /// Whether that part has clear pixels.
    bool has_holes() const { return has_holes_; }
    /// Whether it has pixels that are neither clear nor opaque, or may have in these other colours.
    bool may_be_translucent(const Recolouring* recoloured) const {
        return has_soft_pixels_ || (recoloured != nullptr && (recoloured->thinned & colours_used_).any());
    }

    /// Calls `visit(int length, Pixel)` for each run of the painted part. If it has a palette, `recoloured` takes its
    /// place.
    void for_each_run(const auto& visit, const Recolouring* recoloured = nullptr) const {
        const Palette* palette = recoloured != nullptr ? &recoloured->palette : palette_.get();
        index_runs_.for_each([&](int length, int colour) { visit(length, (*palette)[colour]); });
        for (const auto [length, pixel] : colour_runs_) visit(length, pixel);
    }
    /// Calls `visit(Box, Pixel)` for each run that is not clear.
    void for_each_painted_run(const auto& visit) const {
        Vec start{painted_.left, painted_.top};
        for_each_run([&](int length, Pixel pixel) {
            if (!is_clear(pixel)) visit(box_at(start, {length, 1}), pixel);
            start = start.x + length < painted_.right ? start + Vec{length, 0} : Vec{painted_.left, start.y + 1};
        });
    }

private:
    struct ColourRun {
        int length;
        Pixel pixel;
    };

    void pack_colours(const auto& picture, Box area);
    void pack_indices(const Image& image, Box area);
    void note_alpha_of(Pixel pixel);

    Vec size_;
    Box painted_;
    bool has_holes_ = false;
    bool has_soft_pixels_ = false;
    std::shared_ptr<const Palette> palette_;
    std::bitset<256> colours_used_;
    IndexRuns index_runs_;                // with a palette
    std::vector<ColourRun> colour_runs_;  // without one
};

}  // namespace dusk

#pragma once

#include <functional>
#include <vector>

#include "view/paint/bitmap.hpp"
#include "view/paint/image.hpp"
#include "view/paint/index_runs.hpp"

namespace dusk {

/// A picture as runs of one colour, row by row. Pixel art takes a fraction of the room like this.
class PackedImage {
public:
    enum class Opacity : std::uint8_t { solid, with_holes, translucent };

    PackedImage() = default;
    /// `area` must lie within the image.
    PackedImage(const Image& image, Box area);
    explicit PackedImage(const Bitmap& bitmap);

    Vec size() const { return size_; }
    /// The smallest box round the pixels that are not clear.
    Box painted_part() const { return painted_; }

    /// Of that part. Where there is a `recoloured`, here and below, it takes the place of the image's own palette.
    Opacity opacity(const Palette* recoloured = nullptr) const;

    /// Calls `visit(int length, change(pixel))` for each run of the painted part.
    void for_each_run(const auto& visit, const auto& change, const Palette* recoloured = nullptr) const {
        const Palette* palette = recoloured != nullptr ? recoloured : palette_.get();
        std::array<std::decay_t<decltype(change(Pixel{}))>, IndexRuns::most_colours> changed;
        for (std::size_t index = 0; index < colours_.size(); ++index)
            changed[index] = change((*palette)[colours_[index]]);
        index_runs_.for_each([&](int length, int colour) { visit(length, changed[colour]); });
        for (const auto [length, value] : colour_runs_) visit(length, change(palette_ ? (*palette)[value] : value));
    }
    /// Calls `visit(Box, Pixel)` for each run that is not clear.
    void for_each_painted_run(const auto& visit) const {
        Vec start{painted_.left, painted_.top};
        const auto place = [&](int length, Pixel pixel) {
            if (!is_clear(pixel)) visit(box_at(start, {length, 1}), pixel);
            start = start.x + length < painted_.right ? start + Vec{length, 0} : Vec{painted_.left, start.y + 1};
        };
        for_each_run(place, std::identity());
    }

private:
    struct ColourRun {
        int length;
        Pixel value;  // a place in the palette, if there is one
    };

    void pack_colours(Box area, const auto& value_at);
    /// False if it has too many colours.
    bool pack_indices(const Image& image, Box area);

    Vec size_;
    Box painted_;
    Opacity opacity_ = Opacity::solid;
    std::shared_ptr<const Palette> palette_;

    // With a palette, and few enough of its colours
    std::vector<std::uint8_t> colours_;  // the runs' colours, as places in the palette
    IndexRuns index_runs_;

    // Otherwise
    std::vector<ColourRun> colour_runs_;
};

}  // namespace dusk

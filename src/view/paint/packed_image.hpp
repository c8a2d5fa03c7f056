#pragma once

#include <optional>
#include <vector>

#include "view/paint/bitmap.hpp"

namespace dusk {

/// A large PNG of which little is drawn at a time. It is kept as runs of one colour, which for pixel art is a third of
/// the room or much less. One with no palette is kept as it is.
class PackedImage {
public:
    /// Throws FileError.
    explicit PackedImage(const std::filesystem::path& file);

    Vec size() const { return size_; }
    const Palette& palette() const { return palette_; }
    /// `area` must lie within it.
    Bitmap cut(Box area) const { return cut(area, palette_); }
    /// In other colours, if it has a palette.
    Bitmap cut(Box area, const Palette& palette) const;

private:
    struct Run {
        std::uint8_t length;
        std::uint8_t colour;
    };

    void add_row(std::span<const std::uint8_t> colours);
    void unpack_row(Vec start, const Palette& palette, std::span<Pixel> out) const;

    std::optional<Image> unpacked_;
    Vec size_;
    Palette palette_;
    std::vector<Run> runs_;
    std::vector<std::size_t> first_runs_;  // of each row
};

}  // namespace dusk

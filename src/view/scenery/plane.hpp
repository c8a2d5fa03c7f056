#pragma once

#include "view/paint/painter.hpp"
#include "view/scenery/daylight.hpp"

namespace dusk {

/// A picture that repeats sideways without end. Below its lower edge its last row goes on, if that is one colour.
class Plane {
public:
    /// The light changes only a PNG that has a palette. Throws FileError.
    explicit Plane(const std::filesystem::path& file, Daylight light = {}) : Plane(Image(file), std::move(light)) {}

    Vec size() const { return size_; }
    /// `foot` is where its bottom left goes.
    void draw(Painter& painter, Vec foot, int progress = 0) const;

private:
    Plane(const Image& image, Daylight light);
    void find_floor(const Image& image);
    const Palette* colours_at(int progress) const;

    Daylight light_;
    Vec size_;
    std::shared_ptr<const Palette> own_palette_;
    PackedImage above_floor_;
    Pixel floor_ = 0;
    int floor_top_;  // from this row down it is the floor's colour

    mutable std::optional<int> lit_for_;
    mutable Palette lit_{};
};

}  // namespace dusk

#pragma once

#include <vector>

#include "view/paint/painter.hpp"
#include "view/scenery/daylight.hpp"

namespace dusk {

/// A picture that repeats sideways without end. Below its lower edge its last row goes on, if that is one colour.
class Plane {
public:
    /// The light changes only a PNG that has a palette. Throws FileError.
    explicit Plane(const std::filesystem::path& file, Daylight light = {}) : Plane(Image(file), std::move(light)) {}

    Vec size() const { return size_; }
    /// `foot` is where its bottom left goes. A nearer plane will hide all that lies below `hidden_from`.
    void draw(Painter& painter, Vec foot, int progress = 0, int hidden_from = picture_height) const;
    /// The row of the picture from which it hides all that is behind it.
    int hides_from(Vec foot) const;

private:
    struct Piece {
        Vec corner;
        PackedImage image;
    };

    Plane(const Image& image, Daylight light);
    void find_floor(const Image& image);
    bool has_floor() const { return floor_top_ < size_.y; }
    const Palette* colours_at(int progress) const;

    Daylight light_;
    Vec size_;
    std::shared_ptr<const Palette> own_palette_;
    std::vector<Piece> pieces_;  // it may be many screens wide, and only those in view are drawn
    Pixel floor_ = 0;
    int floor_top_;  // from this row down it is the floor's colour
    int solid_top_;  // and from this one it has no holes

    mutable std::optional<int> lit_for_;
    mutable Palette lit_{};
};

}  // namespace dusk

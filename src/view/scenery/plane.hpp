#pragma once

#include <optional>
#include <vector>

#include "view/paint/packed_image.hpp"
#include "view/scenery/daylight.hpp"
#include "view/scenery/patch.hpp"

namespace dusk {

/// A picture that repeats sideways without end. Below its lower edge its last row goes on, if that is one colour.
/// It may be many screens wide, so only the part that is in view is made ready to draw.
class Plane {
public:
    /// The light changes only an image that has a palette.
    Plane(SDL_Renderer* renderer, std::shared_ptr<const PackedImage> image, Daylight light = {});
    /// Throws FileError.
    Plane(SDL_Renderer* renderer, const std::filesystem::path& file, Daylight light = {})
        : Plane(renderer, std::make_shared<const PackedImage>(file), std::move(light)) {}

    Vec size() const { return size_; }
    /// `foot` is where its bottom left goes. A nearer plane will hide all that lies below `hidden_from`.
    void draw(Painter& painter, Vec foot, int progress = 0, int hidden_from = picture_height) const;
    /// The row of the picture from which it hides all that is behind it.
    int hides_from(Vec foot) const;

private:
    struct Column {
        std::vector<std::optional<Patch>> patches;  // from the top. Each is made when it is first seen.
        bool is_in_view = false;
    };

    bool has_floor() const { return floor_top_ < size_.y; }
    void relight(int progress) const;
    Bitmap pixels_in(Box area) const { return image_->cut(area, palette_); }
    void draw_column(Painter& painter, std::size_t index, Vec corner, int hidden_from) const;

    SDL_Renderer* renderer_;
    std::shared_ptr<const PackedImage> image_;
    Daylight light_;
    Vec size_;
    int floor_top_ = 0;  // from this row down it is one colour
    int solid_top_ = 0;  // and from this one it has no holes

    mutable int progress_ = 0;  // for which the rest was made
    mutable Palette palette_{};
    mutable std::vector<Column> columns_;
};

}  // namespace dusk

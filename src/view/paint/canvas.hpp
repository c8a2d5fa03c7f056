// The game paints its own pixels, and SDL only scales the finished picture. At 640x360 that takes a
// millisecond or two, needs no graphics card, and gives the same picture on every machine.
#pragma once

#include <optional>

#include "view/paint/colours.hpp"
#include "view/paint/packed_image.hpp"

namespace dusk {

inline constexpr int picture_width = 640;
inline constexpr int picture_height = 360;
inline constexpr Box whole_picture{0, 0, picture_width, picture_height};

/// How pixels are laid on the canvas.
struct Ink {
    static constexpr Colour unshaded{0xffffff};

    Colour shade = unshaded;     // multiplies their colours
    std::optional<Colour> flat;  // or takes their place
    int alpha = opaque;
    bool additive = false;
    bool mirrored = false;
    const Palette* recoloured = nullptr;  // in place of the image's own palette. What was clear must stay so.
};

/// The 640x360 picture. It starts black.
class Canvas {
public:
    /// Nothing that follows touches a pixel outside `area`.
    void clip(Box area);
    /// Whether any of `area` would be drawn.
    bool shows(Box area) const;

    void fill(Box area, Pixel pixel, const Ink& ink = {});
    void draw(const PackedImage& image, Vec corner, const Ink& ink = {});
    void multiply(Box area, Colour colour);
    /// Enlarges this part, so that it fills the picture.
    void magnify(Box area);

    /// Their alpha means nothing.
    const Bitmap& pixels() const { return pixels_; }
    Colour pixel(Vec at) const { return {pixels_[at] & Ink::unshaded.rgb}; }
    /// Row by row.
    std::vector<Colour> pixels(Box area) const;

private:
    Bitmap pixels_{size_of(whole_picture)};
    Box clip_ = whole_picture;
    std::vector<Pixel> unpacked_ = std::vector<Pixel>(picture_width);  // what is being drawn
};

}  // namespace dusk

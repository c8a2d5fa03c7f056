// The game paints its own pixels, and SDL only scales the finished picture. At 640x360 that takes about a
// millisecond, needs no graphics card, and gives the same picture on every machine.
#pragma once

#include <functional>

#include "view/paint/stroke.hpp"

namespace dusk {

/// The 640x360 picture. It starts black.
class Canvas {
public:
    /// Nothing that follows touches a pixel outside `area`.
    void clip(Box area);
    Box clip_area() const { return clip_; }
    /// Whether any of `area` would be drawn.
    bool shows(Box area) const;

    void fill(Box area, Pixel pixel, const Ink& ink = {});
    void draw(const PackedImage& image, Vec corner, const Ink& ink = {});
    void multiply(Box area, Colour colour);
    /// Enlarges this part, so that it fills the picture.
    void magnify(Box area);
    /// Puts back a copy of `pixels()`, whatever the clip.
    void restore(const Bitmap& pixels);
    /// For many layers: it holds back all that `paint` draws, and then lays only what will be seen. The picture is the
    /// same. The images and palettes must stay as they are until it returns.
    void paint_layers(const std::function<void()>& paint);

    /// Their alpha means nothing.
    const Bitmap& pixels() const { return pixels_; }
    Colour pixel(Vec at) const { return {pixels_[at] & Ink::unshaded.rgb}; }
    /// Row by row.
    std::vector<Colour> pixels(Box area) const;

private:
    void add(const Stroke& stroke);
    void lay_held_strokes();

    Bitmap pixels_{size_of(whole_picture)};
    Box clip_ = whole_picture;
    bool is_holding_ = false;
    std::vector<Stroke> held_;
};

}  // namespace dusk

#pragma once

#include <optional>

#include "view/paint/atlas.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {

/// How a sprite is drawn.
struct Brush {
    int facing = 1;              // -1 mirrors it about its origin, as Box::placed does
    std::optional<Colour> flat;  // its silhouette, in this colour
    int alpha = opaque;
    bool additive = false;  // it adds its light to what is beneath
};

/// Draws sprites and shapes on a canvas, which must outlive it. What lies outside the picture costs nothing.
class Painter {
public:
    static constexpr Colour unshaded = Ink::unshaded;

    explicit Painter(Canvas& canvas) : canvas_(&canvas) {}

    void sprite(Sprite sprite, Vec origin, const Brush& brush = {});
    /// Fills `area` with the sprite's middle, and keeps `border` pixels of each side unstretched.
    void nine_slice(Sprite sprite, Box area, int border);
    /// As it is, whatever the shade and the fade.
    void image(const PackedImage& image, Vec corner, const Palette* recoloured = nullptr) {
        canvas_->draw(image, corner, {.recoloured = recoloured});
    }
    /// Its shape, in this colour.
    void stencil(const PackedImage& image, Vec corner, Colour colour, int alpha);

    void fill(Box area, Colour colour, int alpha = opaque);
    /// Multiplies what is there by the colour, as tinted glass would. At a `strength` of 0 it changes nothing.
    void tint(Box area, Colour colour, int strength = opaque);
    /// The outermost pixels of `area`.
    void outline(Box area, Colour colour);
    /// Both ends are drawn.
    void line(Vec from, Vec to, Colour colour);

    /// Until it is called again, only `area` is drawn on.
    void clip(Box area = whole_picture) { canvas_->clip(area); }
    Box clip_area() const { return canvas_->clip_area(); }
    /// Until it is called again, every sprite but a flat one, and every fill, is multiplied by this colour.
    void shade(Colour colour = unshaded) { shade_ = colour; }
    /// Until it is called again, every sprite and fill is this much thinner.
    void fade(int alpha = opaque) { fade_ = alpha; }
    /// Enlarges this part of what has been drawn, so that it fills the picture.
    void magnify(Box area) { canvas_->magnify(area); }
    /// Quicker where much that `paint` draws is hidden by the rest. No image may change until it returns.
    void paint_layers(const std::function<void()>& paint) { canvas_->paint_layers(paint); }
    /// All that has been drawn, for `restore` to put back.
    const Bitmap& pixels() const { return canvas_->pixels(); }
    void restore(const Bitmap& pixels) { canvas_->restore(pixels); }

private:
    int faded(int alpha) const { return alpha * fade_ / opaque; }

    Canvas* canvas_;
    Colour shade_ = unshaded;
    int fade_ = opaque;
};

}  // namespace dusk

#pragma once

#include <optional>

#include "game/geometry.hpp"
#include "view/paint/atlas.hpp"
#include "view/paint/colours.hpp"

namespace dusk {

inline constexpr int picture_width = 640;
inline constexpr int picture_height = 360;
inline constexpr Box whole_picture{0, 0, picture_width, picture_height};
inline constexpr int opaque = 255;

constexpr Box box_at(Vec corner, Vec size) { return {corner.x, corner.y, corner.x + size.x, corner.y + size.y}; }
constexpr Box inset(Box box, int by) { return {box.left + by, box.top + by, box.right - by, box.bottom - by}; }
constexpr Vec size_of(Box box) { return {box.right - box.left, box.bottom - box.top}; }

/// How a sprite is drawn. In software, `flat` and `alpha` cost several times more for each pixel.
struct Brush {
    int facing = 1;              // -1 mirrors it about its origin, as Box::placed does
    std::optional<Colour> flat;  // its silhouette, in this colour
    int alpha = opaque;
    bool additive = false;  // it adds its light to what is beneath
};

/// Draws on the renderer's target, in whole pixels of the 640x360 picture. What lies outside costs nothing.
class Painter {
public:
    static constexpr Colour unshaded{0xffffff};

    explicit Painter(SDL_Renderer* renderer) : renderer_(renderer) {}

    void sprite(Sprite sprite, Vec origin, const Brush& brush = {});
    /// Fills `area` with the sprite's middle, and keeps `border` pixels of each side unstretched.
    void nine_slice(Sprite sprite, Box area, int border);
    /// All of a texture that was made elsewhere, such as a cached piece of terrain.
    void texture(SDL_Texture* texture, Box area);
    /// All of a white texture, in this colour.
    void stencil(SDL_Texture* texture, Box area, Colour colour, int alpha);

    void fill(Box area, Colour colour, int alpha = opaque);
    /// Multiplies what is there by the colour, as tinted glass would. At a `strength` of 0 it changes nothing.
    void tint(Box area, Colour colour, int strength = opaque);
    /// The outermost pixels of `area`.
    void outline(Box area, Colour colour);
    /// Both ends are drawn.
    void line(Vec from, Vec to, Colour colour);
    void pixel(Vec at, Colour colour) { fill(box_at(at, {1, 1}), colour); }

    /// Until it is called again, only `area` is drawn on.
    void clip(Box area = whole_picture);
    /// Until it is called again, every sprite but a flat one, and every fill, is multiplied by this colour.
    void shade(Colour colour = unshaded) { shade_ = colour; }
    /// Until it is called again, every sprite and fill is this much thinner.
    void fade(int alpha = opaque) { fade_ = alpha; }
    /// Enlarges this part of what has been drawn, so that it fills the picture.
    void magnify(Box area);

private:
    void copy(Sprite sprite, Box from, Box to, const Brush& brush);
    void use(Colour colour, int alpha);

    SDL_Renderer* renderer_;
    Box clip_ = whole_picture;
    Colour shade_ = unshaded;
    int fade_ = opaque;
};

}  // namespace dusk

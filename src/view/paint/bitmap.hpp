#pragma once

#include <vector>

#include "view/paint/image.hpp"

namespace dusk {

/// Pixels in full colour, on their way to a texture.
class Bitmap {
public:
    static constexpr bool is_clear(Pixel pixel) { return pixel >> 24U == 0; }
    static constexpr bool is_opaque(Pixel pixel) { return pixel >> 24U == 0xff; }

    /// All clear.
    explicit Bitmap(Vec size) : size_(size), pixels_(index({0, size.y})) {}

    Vec size() const { return size_; }
    const Pixel& operator[](Vec at) const { return pixels_[index(at)]; }
    Pixel& operator[](Vec at) { return pixels_[index(at)]; }
    std::span<const Pixel> row(int y) const { return std::span(pixels_).subspan(index({0, y}), size_.x); }
    std::span<Pixel> row(int y) { return std::span(pixels_).subspan(index({0, y}), size_.x); }

    /// The smallest box round the pixels that are not clear.
    Box painted_part() const;
    bool is_opaque_in(Box area) const;
    /// `area` must not be empty. Throws if the renderer refuses.
    SdlHandle<SDL_Texture> to_texture(SDL_Renderer* renderer, Box area) const;

private:
    std::size_t index(Vec at) const { return static_cast<std::size_t>(at.y) * size_.x + at.x; }

    Vec size_;
    std::vector<Pixel> pixels_;
};

}  // namespace dusk

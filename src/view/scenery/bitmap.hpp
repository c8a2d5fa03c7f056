// Pictures that the scenery cuts up or puts together itself. Everything here is in whole pixels.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "view/paint/painter.hpp"

namespace dusk {

/// Pixels in memory.
class Bitmap {
public:
    using Pixel = std::uint32_t;  // alpha, red, green, blue

    static constexpr bool is_clear(Pixel pixel) { return pixel >> 24U == 0; }
    static constexpr bool is_opaque(Pixel pixel) { return pixel >> 24U == opaque; }

    /// All clear.
    explicit Bitmap(Vec size) : size_(size), pixels_(index({0, size.y})) {}
    /// Throws FileError.
    explicit Bitmap(const std::filesystem::path& file);

    Vec size() const { return size_; }
    const Pixel& operator[](Vec at) const { return pixels_[index(at)]; }
    Pixel& operator[](Vec at) { return pixels_[index(at)]; }

private:
    std::size_t index(Vec at) const { return static_cast<std::size_t>(at.y) * size_.x + at.x; }

    Vec size_;
    std::vector<Pixel> pixels_;
};

/// Part of a bitmap, ready to draw. The software renderer pays for each pixel that it blends, so a patch
/// drops its clear margins, and one with no holes is copied unblended.
class Patch {
public:
    Patch() = default;
    Patch(SDL_Renderer* renderer, const Bitmap& bitmap, Box area);

    bool is_empty() const { return !texture_; }
    /// Where it lay in the bitmap.
    Box area() const { return area_; }
    /// `corner` is where the bitmap's top left would be.
    void draw(Painter& painter, Vec corner) const;

private:
    Box area_;
    SdlHandle<SDL_Texture> texture_;
};

}  // namespace dusk

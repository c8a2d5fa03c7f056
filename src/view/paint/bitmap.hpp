#pragma once

#include <span>
#include <vector>

#include "view/paint/pixel.hpp"

namespace dusk {

/// Pixels in full colour, that can be changed.
class Bitmap {
public:
    /// All clear.
    explicit Bitmap(Vec size) : size_(size), pixels_(index({0, size.y})) {}

    Vec size() const { return size_; }
    const Pixel& operator[](Vec at) const { return pixels_[index(at)]; }
    Pixel& operator[](Vec at) { return pixels_[index(at)]; }
    std::span<const Pixel> row(int y) const { return std::span(pixels_).subspan(index({0, y}), size_.x); }
    std::span<Pixel> row(int y) { return std::span(pixels_).subspan(index({0, y}), size_.x); }

private:
    std::size_t index(Vec at) const { return static_cast<std::size_t>(at.y) * size_.x + at.x; }

    Vec size_;
    std::vector<Pixel> pixels_;
};

}  // namespace dusk

#pragma once

#include <array>
#include <cstdint>

#include "game/geometry.hpp"

namespace dusk {

using Pixel = std::uint32_t;  // alpha, red, green, blue
using Palette = std::array<Pixel, 256>;

inline constexpr int picture_width = 640;
inline constexpr int picture_height = 360;
inline constexpr Box whole_picture{0, 0, picture_width, picture_height};

inline constexpr int opaque = 255;

constexpr int alpha_of(Pixel pixel) { return static_cast<int>(pixel >> 24U); }
constexpr bool is_clear(Pixel pixel) { return alpha_of(pixel) == 0; }
constexpr bool is_opaque(Pixel pixel) { return alpha_of(pixel) == opaque; }

constexpr Box box_at(Vec corner, Vec size) { return {corner.x, corner.y, corner.x + size.x, corner.y + size.y}; }
constexpr Box inset(Box box, int by) { return {box.left + by, box.top + by, box.right - by, box.bottom - by}; }
constexpr Vec size_of(Box box) { return {box.right - box.left, box.bottom - box.top}; }

}  // namespace dusk

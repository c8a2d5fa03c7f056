#include "app/window/enlarge.hpp"

#include <SDL_surface.h>

#include <algorithm>
#include <cstring>

namespace dusk {
namespace {

void widen(std::span<const Pixel> row, int scale, Pixel* out) {
    if (scale == 2) {  // the first window's, spelt out so that the compiler can do several pixels at a time
        for (std::size_t x = 0; x < picture_width; ++x) out[2 * x] = out[2 * x + 1] = row[x];
        return;
    }
    for (const Pixel pixel : row) out = std::fill_n(out, scale, pixel);
}

}  // namespace

bool enlarge_onto(const Canvas& canvas, SDL_Surface& window, Box area) {
    const int scale = size_of(area).x / picture_width;
    const bool fits = area.left >= 0 && area.top >= 0 && area.right <= window.w && area.bottom <= window.h;
    if (window.format->format != SDL_PIXELFORMAT_RGB888 || !fits ||
        size_of(area) != Vec{picture_width * scale, picture_height * scale})
        return false;

    for (int y = 0; y < size_of(area).y; ++y) {
        auto* row = static_cast<std::byte*>(window.pixels) + std::ptrdiff_t{area.top + y} * window.pitch;
        row += area.left * sizeof(Pixel);
        if (y % scale == 0 || scale == 2) {  // at twice the size, widening again is quicker than copying
            widen(canvas.pixels().row(y / scale), scale, reinterpret_cast<Pixel*>(row));
        } else {
            std::memcpy(row, row - window.pitch, size_of(area).x * sizeof(Pixel));
        }
    }
    return true;
}

}  // namespace dusk

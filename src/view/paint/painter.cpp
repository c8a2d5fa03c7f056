#include "view/paint/painter.hpp"

#include <algorithm>
#include <cstdlib>

namespace dusk {
namespace {

constexpr Pixel solid(Colour colour) { return 0xff000000U | colour.rgb; }

/// Where the edge before pixel `index` goes when `from` pixels are stretched to `to`, all but a border at each end.
int stretched(int index, int from, int to, int border) {
    if (index <= border) return index;
    if (index >= from - border) return to - (from - index);
    const int middle = from - 2 * border;
    return border + (2 * (index - border) * std::max(to - 2 * border, 0) + middle - 1) / (2 * middle);
}

}  // namespace

void Painter::sprite(Sprite sprite, Vec origin, const Brush& brush) {
    const Box area = sprite.bounds(brush.facing).moved(origin);
    canvas_->draw(sprite.image(), {area.left, area.top},
                  {shade_, brush.flat, faded(brush.alpha), brush.additive, brush.facing < 0});
}

void Painter::nine_slice(Sprite sprite, Box area, int border) {
    const Vec from = sprite.image().size();
    const auto across = [&](int x) { return area.left + stretched(x, from.x, size_of(area).x, border); };
    const auto down = [&](int y) { return area.top + stretched(y, from.y, size_of(area).y, border); };
    sprite.image().for_each_painted_run([&](Box run, Pixel pixel) {
        canvas_->fill({across(run.left), down(run.top), across(run.right), down(run.bottom)}, pixel,
                      {.shade = shade_, .alpha = fade_});
    });
}

void Painter::stencil(const PackedImage& image, Vec corner, Colour colour, int alpha) {
    canvas_->draw(image, corner, {.flat = colour, .alpha = faded(alpha)});
}

void Painter::fill(Box area, Colour colour, int alpha) {
    canvas_->fill(area, solid(colour), {.shade = shade_, .alpha = faded(alpha)});
}

void Painter::tint(Box area, Colour colour, int strength) {
    if (strength <= 0) return;
    const auto weakened = [&](int channel) {
        return static_cast<Pixel>(std::max(opaque - (opaque - channel) * strength / opaque, 0));
    };
    canvas_->multiply(area, {weakened(colour.red()) << 16U | weakened(colour.green()) << 8U | weakened(colour.blue())});
}

void Painter::outline(Box area, Colour colour) {
    if (!canvas_->shows(area)) return;
    fill({area.left, area.top, area.right, area.top + 1}, colour);
    fill({area.left, area.bottom - 1, area.right, area.bottom}, colour);
    fill({area.left, area.top, area.left + 1, area.bottom}, colour);
    fill({area.right - 1, area.top, area.right, area.bottom}, colour);
}

void Painter::line(Vec from, Vec to, Colour colour) {
    const Vec run = to - from;
    const int steps = std::max({std::abs(run.x), std::abs(run.y), 1});
    for (long long step = 0; step <= steps; ++step) {
        const auto along = [&](int whole) {
            return sign(whole) * static_cast<int>((2 * step * std::abs(whole) + steps) / (2LL * steps));
        };
        canvas_->fill(box_at(from + Vec{along(run.x), along(run.y)}, {1, 1}), solid(colour), {.shade = shade_});
    }
}

}  // namespace dusk

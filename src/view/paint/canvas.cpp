#include "view/paint/canvas.hpp"

#include <algorithm>
#include <functional>

#include "view/paint/blending.hpp"

namespace dusk {
namespace {

/// The pixel as this ink lays it, with its colour multiplied by its alpha.
constexpr Pixel inked(Pixel pixel, const Ink& ink) {
    const Pixel colour = ink.flat ? ink.flat->rgb : multiplied(pixel, ink.shade);
    return scaled(colour | 0xff000000U, halves_over_255<Pixel>(alpha_of(pixel) * std::clamp(ink.alpha, 0, opaque)));
}

/// `out` needs room for one longest run more than the image. Most runs are short, and to write a fixed number of
/// pixels and move on by fewer is quicker than a loop for each.
void unpack(const PackedImage& image, const Palette* recoloured, Pixel* out, const auto& change) {
    constexpr int stride = 12;
    const auto write = [&out](int length, FourPixels pixels) {
        for (int x = 0; x < stride; x += 4) std::memcpy(out + x, &pixels, sizeof pixels);
        if (length > stride) {
            for (int x = stride; x < IndexRuns::longest; x += 4) std::memcpy(out + x, &pixels, sizeof pixels);
        }
        out += length;
    };
    image.for_each_run(write, [&change](Pixel pixel) { return FourPixels{} + change(pixel); }, recoloured);
}

/// Empty if they do not meet.
Box shared_part(Box one, Box other) {
    const Box part{std::max(one.left, other.left), std::max(one.top, other.top), std::min(one.right, other.right),
                   std::min(one.bottom, other.bottom)};
    return part.left < part.right && part.top < part.bottom ? part : Box{};
}

void for_each_row(Bitmap& pixels, Box area, const auto& change) {
    for (int y = area.top; y < area.bottom; ++y) change(pixels.row(y).subspan(area.left, size_of(area).x));
}

}  // namespace

void Canvas::clip(Box area) { clip_ = shared_part(area, whole_picture); }

bool Canvas::shows(Box area) const { return shared_part(area, clip_) != Box{}; }

void Canvas::fill(Box area, Pixel pixel, const Ink& ink) {
    const Pixel laid = inked(pixel, ink);
    area = shared_part(area, clip_);
    if (is_clear(laid)) return;
    if (is_opaque(laid))
        return for_each_row(pixels_, area, [laid](std::span<Pixel> row) { std::ranges::fill(row, laid); });
    std::fill_n(unpacked_.begin(), size_of(area).x, laid);
    for_each_row(pixels_, area, [this](std::span<Pixel> row) { mix_row(row, unpacked_.data(), blended); });
}

void Canvas::draw(const PackedImage& image, Vec corner, const Ink& ink) {
    const Box painted = image.painted_part();
    const Vec size = size_of(painted);
    corner = corner + Vec{ink.mirrored ? image.size().x - painted.right : painted.left, painted.top};
    const Box area = shared_part(box_at(corner, size), clip_);
    if (ink.alpha <= 0 || area == Box{}) return;
    unpacked_.resize(std::max(unpacked_.size(), static_cast<std::size_t>(size.x) * size.y + IndexRuns::longest));

    // Nearly all of a frame is in its own colours, and clear or opaque, and needs no arithmetic.
    const PackedImage::Opacity opacity = image.opacity(ink.recoloured);
    const bool is_plain = opacity != PackedImage::Opacity::translucent && !ink.flat && ink.shade == Ink::unshaded &&
                          ink.alpha >= opaque && !ink.additive;
    if (is_plain) {
        unpack(image, ink.recoloured, unpacked_.data(), std::identity());
    } else {
        unpack(image, ink.recoloured, unpacked_.data(), [&ink](Pixel pixel) { return inked(pixel, ink); });
    }

    for (int y = area.top; y < area.bottom; ++y) {
        const auto row = std::span(unpacked_).subspan(static_cast<std::size_t>(y - corner.y) * size.x, size.x);
        if (ink.mirrored) std::ranges::reverse(row);
        const Pixel* over = &row[area.left - corner.x];
        const auto under = pixels_.row(y).subspan(area.left, size_of(area).x);
        if (is_plain && opacity == PackedImage::Opacity::solid) {
            std::copy_n(over, under.size(), under.begin());
        } else if (is_plain) {
            mix_row(under, over, covered);
        } else if (ink.additive) {
            mix_row(under, over, added);
        } else {
            mix_row(under, over, blended);
        }
    }
}

void Canvas::multiply(Box area, Colour colour) {
    for_each_row(pixels_, shared_part(area, clip_), [colour](std::span<Pixel> row) {
        mix_row(row, row.data(), [colour](auto pixels, auto) { return multiplied(pixels, colour); });
    });
}

void Canvas::magnify(Box area) {
    const Box part = shared_part(area, whole_picture);
    if (part == Box{}) return;
    const std::vector<Colour> source = pixels(part);
    const Vec size = size_of(part);
    for (int y = 0; y < picture_height; ++y) {
        const int first = (2 * y + 1) * size.y / (2 * picture_height) * size.x;
        for (int x = 0; x < picture_width; ++x)
            pixels_[{x, y}] = source[first + (2 * x + 1) * size.x / (2 * picture_width)].rgb;
    }
}

std::vector<Colour> Canvas::pixels(Box area) const {
    std::vector<Colour> found;
    found.reserve(static_cast<std::size_t>(size_of(area).x) * size_of(area).y);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x)
            found.push_back(whole_picture.contains(Vec{x, y}) ? pixel({x, y}) : Colour{});
    }
    return found;
}

}  // namespace dusk

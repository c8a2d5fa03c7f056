#include "view/paint/canvas.hpp"

#include <algorithm>
#include <functional>

namespace dusk {
namespace {

// Red and blue are worked on together, as the two halves of one number, and then green.
constexpr Pixel halves = 0x00ff00ff;

constexpr Pixel halves_over_255(Pixel pair) {
    pair += 0x00800080;
    return (pair + (pair >> 8U & halves)) >> 8U & halves;
}

constexpr Pixel halves_up_to_255(Pixel pair) {
    const Pixel carries = pair & 0x01000100U;
    return (pair | (carries - (carries >> 8U))) & halves;
}

constexpr Pixel scaled(Pixel pixel, Pixel alpha) {
    return halves_over_255((pixel & halves) * alpha) | halves_over_255((pixel >> 8U & halves) * alpha) << 8U;
}

constexpr Pixel added(Pixel under, Pixel light) {
    const auto sum = [](Pixel old, Pixel laid) { return halves_up_to_255((old & halves) + (laid & halves)); };
    return sum(under, light) | sum(under >> 8U, light >> 8U) << 8U;
}

constexpr Pixel multiplied(Pixel pixel, Colour by) {
    const Colour own{pixel};
    return halves_over_255(Pixel{own.red()} * by.red() << 16U | Pixel{own.blue()} * by.blue()) |
           halves_over_255(Pixel{own.green()} * by.green()) << 8U;
}

/// The pixel as this ink lays it, with its colour multiplied by its alpha.
constexpr Pixel inked(Pixel pixel, const Ink& ink) {
    const Pixel colour = ink.flat ? ink.flat->rgb : multiplied(pixel, ink.shade);
    return scaled(colour | 0xff000000U, halves_over_255(alpha_of(pixel) * std::clamp(ink.alpha, 0, opaque)));
}

constexpr Pixel blended(Pixel under, Pixel inked) { return inked + scaled(under, opaque - alpha_of(inked)); }

/// Most runs are short. Writing a fixed number of pixels, and moving on by fewer, is quicker than a loop for each.
constexpr int stride = 16;

/// `out` needs room for one longest run more than the image.
void unpack(const PackedImage& image, const Recolouring* recoloured, Pixel* out, const auto& change) {
    const auto write = [&](int length, Pixel pixel) {
        const Pixel changed = change(pixel);
        std::fill_n(out, stride, changed);
        if (length > stride) std::fill_n(out + stride, IndexRuns::longest - stride, changed);
        out += length;
    };
    image.for_each_run(write, recoloured);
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
    if (is_clear(laid)) return;
    for_each_row(pixels_, shared_part(area, clip_), [laid](std::span<Pixel> row) {
        if (is_opaque(laid)) return (void)std::ranges::fill(row, laid);
        for (Pixel& under : row) under = blended(under, laid);
    });
}

void Canvas::draw(const PackedImage& image, Vec corner, const Ink& ink) {
    const Box painted = image.painted_part();
    const Vec size = size_of(painted);
    corner = corner + Vec{ink.mirrored ? image.size().x - painted.right : painted.left, painted.top};
    const Box area = shared_part(box_at(corner, size), clip_);
    if (ink.alpha <= 0 || area == Box{}) return;
    unpacked_.resize(std::max(unpacked_.size(), static_cast<std::size_t>(size.x) * size.y + IndexRuns::longest));

    // Nearly all of a frame is plain, with every pixel clear or opaque, and needs no arithmetic.
    const bool is_plain = !image.may_be_translucent(ink.recoloured) && !ink.flat && ink.shade == Ink::unshaded &&
                          ink.alpha >= opaque && !ink.additive;
    if (is_plain) {
        unpack(image, ink.recoloured, unpacked_.data(), std::identity());
    } else {
        unpack(image, ink.recoloured, unpacked_.data(), [ink](Pixel pixel) { return inked(pixel, ink); });
    }

    const auto lay = [&](const auto& mix) {
        for (int y = area.top; y < area.bottom; ++y) {
            const auto from = std::span(unpacked_).subspan(static_cast<std::size_t>(y - corner.y) * size.x, size.x);
            if (ink.mirrored) std::ranges::reverse(from);
            Pixel* to = &pixels_[{area.left, y}];
            std::transform(to, to + size_of(area).x, &from[area.left - corner.x], to, mix);
        }
    };
    if (is_plain && !image.has_holes()) return lay([](Pixel /*under*/, Pixel over) { return over; });
    if (is_plain) return lay([](Pixel under, Pixel over) { return over >= 0x80000000U ? over : under; });
    if (ink.additive) return lay([](Pixel under, Pixel over) { return added(under, over); });
    lay([](Pixel under, Pixel over) { return blended(under, over); });
}

void Canvas::multiply(Box area, Colour colour) {
    for_each_row(pixels_, shared_part(area, clip_), [colour](std::span<Pixel> row) {
        for (Pixel& pixel : row) pixel = multiplied(pixel, colour);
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

#include "view/paint/stroke.hpp"

#include <algorithm>

#include "view/paint/blending.hpp"

namespace dusk {
namespace {

/// The pixel as this ink lays it, with its colour multiplied by its alpha.
constexpr Pixel inked(Pixel pixel, const Ink& ink) {
    const Pixel colour = ink.flat ? ink.flat->rgb : multiplied(pixel, ink.shade);
    return scaled(colour | 0xff000000U, halves_over_255<Pixel>(alpha_of(pixel) * std::clamp(ink.alpha, 0, opaque)));
}

/// A patch's colours, as an ink lays them.
struct LaidColours {
    LaidColours(const PackedImage& image, const PackedImage::Patch& patch, const Ink& ink) {
        const bool is_plain = !ink.flat && ink.shade == Ink::unshaded && ink.alpha >= opaque;
        for (int place = 0; place < patch.colours; ++place) {
            Pixel pixel = image.colour_of(patch, place, ink.recoloured);
            if (!is_plain || !is_opaque(pixel)) {
                pixel = inked(pixel, ink);
                has_holes |= is_clear(pixel);
                is_translucent |= !is_clear(pixel) && !is_opaque(pixel);
            }
            vectors[place] = PixelVector{} + pixel;
        }
    }

    std::array<PixelVector, Run::most_colours> vectors;
    bool has_holes = false;
    bool is_translucent = false;
};

/// Each run is written at its longest, and the next writes over what was too much. So there must be room after `out`.
void unpack(std::span<const Run> runs, const LaidColours& colours, std::span<Pixel> out) {
    const Run* next_run = runs.data();
    for (Pixel* next = out.data(); next < out.data() + out.size();) {
        const Run run = *next_run++;
        const PixelVector colour = colours.vectors[run.colour()];
        for (int x = 0; x < Run::longest; x += pixels_at_once) std::memcpy(next + x, &colour, sizeof colour);
        next += run.length();
    }
}

void for_each_row(Bitmap& pixels, Box area, const auto& change) {
    for (int y = area.top; y < area.bottom; ++y) change(pixels.row(y).subspan(area.left, size_of(area).x));
}

DUSKPASS_ALSO_FOR_AVX2 void lay_fill(const Stroke& stroke, Bitmap& pixels) {
    const Pixel laid = inked(stroke.fill, stroke.ink);
    if (is_opaque(laid))
        return for_each_row(pixels, stroke.area, [laid](std::span<Pixel> row) { std::ranges::fill(row, laid); });
    std::array<Pixel, picture_width> over;
    std::fill_n(over.begin(), size_of(stroke.area).x, laid);
    for_each_row(pixels, stroke.area, [&](std::span<Pixel> row) { mix_row(row, over.data(), blended); });
}

DUSKPASS_ALSO_FOR_AVX2 void lay_patch(const Stroke& stroke, Bitmap& pixels) {
    const LaidColours colours(*stroke.image, *stroke.patch, stroke.ink);
    const Box part = stroke.area.moved(Vec{} - stroke.corner);
    const std::ptrdiff_t width = size_of(stroke.patch->area).x;
    std::array<Pixel, PackedImage::largest_patch.x * PackedImage::largest_patch.y + Run::longest> unpacked;
    unpack(stroke.image->runs_of(*stroke.patch), colours, std::span(unpacked).first(part.bottom * width));
    if (stroke.ink.mirrored) {
        for (int y = part.top; y < part.bottom; ++y)
            std::ranges::reverse(std::span(unpacked).subspan(y * width, width));
    }

    const auto each_row = [&](const auto& lay_row) {
        std::ptrdiff_t first = part.top * width + part.left;
        for_each_row(pixels, stroke.area, [&](std::span<Pixel> under) {
            lay_row(under, &unpacked[first]);
            first += width;
        });
    };
    if (stroke.ink.additive) return each_row([](auto under, auto* over) { mix_row(under, over, added); });
    if (colours.is_translucent) return each_row([](auto under, auto* over) { mix_row(under, over, blended); });
    if (colours.has_holes) return each_row([](auto under, auto* over) { mix_row(under, over, covered); });
    each_row([](auto under, auto* over) { std::copy_n(over, under.size(), under.begin()); });
}

}  // namespace

void lay(const Stroke& stroke, Bitmap& pixels) {
    if (size_of(stroke.area).y == 0) return;
    if (stroke.image == nullptr) return lay_fill(stroke, pixels);
    lay_patch(stroke, pixels);
}

DUSKPASS_ALSO_FOR_AVX2 void multiply_part(Bitmap& pixels, Box area, Colour colour) {
    for_each_row(pixels, area, [colour](std::span<Pixel> row) {
        mix_row(row, row.data(), [colour](auto under, auto) { return multiplied(under, colour); });
    });
}

void magnify_part(Bitmap& pixels, Box area) {
    std::vector<Pixel> source;
    for_each_row(pixels, area, [&](std::span<Pixel> row) { source.insert(source.end(), row.begin(), row.end()); });
    const Vec size = size_of(area);
    for (int y = 0; y < picture_height; ++y) {
        const int first = (2 * y + 1) * size.y / (2 * picture_height) * size.x;
        for (int x = 0; x < picture_width; ++x)
            pixels[{x, y}] = source[first + (2 * x + 1) * size.x / (2 * picture_width)];
    }
}

}  // namespace dusk

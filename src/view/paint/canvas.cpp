#include "view/paint/canvas.hpp"

#include <algorithm>

#include "view/paint/hidden_rows.hpp"

namespace dusk {
namespace {

/// Empty if they do not meet.
Box shared_part(Box one, Box other) {
    const Box part{std::max(one.left, other.left), std::max(one.top, other.top), std::min(one.right, other.right),
                   std::min(one.bottom, other.bottom)};
    return part.left < part.right && part.top < part.bottom ? part : Box{};
}

}  // namespace

void Canvas::clip(Box area) { clip_ = shared_part(area, whole_picture); }

bool Canvas::shows(Box area) const { return shared_part(area, clip_) != Box{}; }

void Canvas::fill(Box area, Pixel pixel, const Ink& ink) {
    if (const Box part = shared_part(area, clip_); part != Box{} && ink.alpha > 0) add({part, ink, pixel});
}

void Canvas::draw(const PackedImage& image, Vec corner, const Ink& ink) {
    const int width = image.size().x;
    const auto turned = [&](Box box) {
        return ink.mirrored ? Box{width - box.right, box.top, width - box.left, box.bottom} : box;
    };
    const Box seen = shared_part(turned(clip_.moved(Vec{} - corner)), image.painted_part());
    if (ink.alpha <= 0 || seen == Box{}) return;
    for (const PackedImage::Patch& patch : image.patches_near(seen)) {
        if (!patch.area.overlaps(seen)) continue;
        const Box place = turned(patch.area).moved(corner);
        add({.area = shared_part(place, clip_),
             .ink = ink,
             .image = &image,
             .patch = &patch,
             .corner = {place.left, place.top}});
    }
}

void Canvas::paint_layers(const std::function<void()>& paint) {
    is_holding_ = true;
    try {
        paint();
    } catch (...) {
        is_holding_ = false;
        held_.clear();  // their images may soon be gone
        throw;
    }
    is_holding_ = false;
    lay_held_strokes();
}

void Canvas::add(const Stroke& stroke) {
    if (is_holding_) return held_.push_back(stroke);
    lay(stroke, pixels_);
}

void Canvas::lay_held_strokes() {
    if (held_.empty()) return;
    trim_hidden_rows(held_);
    for (const Stroke& stroke : held_) lay(stroke, pixels_);
    held_.clear();
}

void Canvas::multiply(Box area, Colour colour) {
    lay_held_strokes();
    multiply_part(pixels_, shared_part(area, clip_), colour);
}

void Canvas::magnify(Box area) {
    lay_held_strokes();
    if (const Box part = shared_part(area, whole_picture); part != Box{}) magnify_part(pixels_, part);
}

void Canvas::restore(const Bitmap& pixels) {
    held_.clear();
    pixels_ = pixels;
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

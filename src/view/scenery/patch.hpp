#pragma once

#include "view/paint/bitmap.hpp"
#include "view/paint/painter.hpp"

namespace dusk {

/// A bitmap that is ready to draw. The software renderer pays for each pixel that it blends, so a patch
/// drops its clear margins, and one with no holes is copied unblended.
class Patch {
public:
    Patch() = default;
    Patch(SDL_Renderer* renderer, const Bitmap& bitmap);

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

// The loops that change the canvas's pixels.
#pragma once

#include "view/paint/ink.hpp"
#include "view/paint/packed_image.hpp"

namespace dusk {

/// The least that is laid on the canvas at once: one patch of an image, or a box of one colour.
struct Stroke {
    Box area;  // what is left of it after clipping, which is within the picture
    Ink ink;
    Pixel fill = 0;  // if there is no image
    const PackedImage* image = nullptr;
    const PackedImage::Patch* patch = nullptr;
    Vec corner{};  // of the whole patch
};

void lay(const Stroke& stroke, Bitmap& pixels);

// Each `area` must lie within the picture.
void multiply_part(Bitmap& pixels, Box area, Colour colour);
void magnify_part(Bitmap& pixels, Box area);

}  // namespace dusk

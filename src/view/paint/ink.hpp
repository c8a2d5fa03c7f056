#pragma once

#include <optional>

#include "view/paint/colours.hpp"
#include "view/paint/pixel.hpp"

namespace dusk {

/// How pixels are laid on the canvas.
struct Ink {
    static constexpr Colour unshaded{0xffffff};

    Colour shade = unshaded;     // multiplies their colours
    std::optional<Colour> flat;  // or takes their place
    int alpha = opaque;
    bool additive = false;
    bool mirrored = false;
    const Palette* recoloured = nullptr;  // in place of the image's own palette. What was clear must stay so.
};

}  // namespace dusk

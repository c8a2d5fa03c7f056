#pragma once

#include "content/asset_folders.hpp"
#include "view/paint/colours.hpp"
#include "view/paint/image.hpp"

namespace dusk {

/// The stone that a pixel belongs to.
struct Stone {
    Vec to_centre;
    int luck = 0;  // a random number from 0 to 255, the same in all of one stone
};

/// A theme's rock.png holds the same stones in several shades, one under another. Its stones.png tells each pixel
/// where its stone's centre is. Both wrap, so they take any pixel of the level.
class StoneSheet {
public:
    // The shades before these are of rock, from the surface inwards.
    static constexpr int lit_wall = 4;
    static constexpr int shaded_wall = 5;

    /// Throws FileError.
    explicit StoneSheet(const AssetFolders& folder);

    Stone stone(Vec pixel) const {
        const Colour code{stones_[on_sheet(pixel)]};
        return {{code.red() - 128, code.green() - 128}, code.blue()};
    }
    Pixel colour(Vec pixel, int shade) const { return shades_[on_sheet(pixel) + Vec{0, shade * stones_.size().y}]; }

private:
    Vec on_sheet(Vec pixel) const { return {wrapped(pixel.x, stones_.size().x), wrapped(pixel.y, stones_.size().y)}; }

    Image stones_;
    Image shades_;
};

}  // namespace dusk

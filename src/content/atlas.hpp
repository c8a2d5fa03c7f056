// The JSON that Aseprite writes beside a sprite sheet. Everything here is in whole pixels.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/geometry.hpp"

namespace dusk {

struct AtlasFrame {
    Box area;     // where it lies on the sheet, without the clear margins that were trimmed
    Vec trimmed;  // how much was trimmed from its left and top
    Vec canvas;   // its size with the margins
    int milliseconds = 0;
    Vec origin;  // its "origin" slice, which every drawing needs
};

/// A point on each frame: a slice's pivot, or else its corner, from the top left.
struct AtlasSlice {
    /// It holds from its own frame until the next key.
    struct Key {
        int frame = 0;
        std::optional<Vec> place;  // none hides the slice
    };

    std::optional<Vec> on(int frame) const;

    std::vector<Key> keys;  // in order, from frame 0
};

struct AtlasTag {
    std::vector<int> cycle;  // its frames in playing order, once round
    std::vector<int> timed;  // the same, or else as many passes as its `repeat` asks for
};

struct AtlasLayout {
    std::filesystem::path image;
    std::vector<AtlasFrame> frames;
    std::map<std::string, AtlasTag, std::less<>> tags;
    std::map<std::string, AtlasSlice, std::less<>> slices;
    /// As in every export from Aseprite. The canvas then says nothing of the size of what is drawn on it.
    bool has_one_canvas = false;
};

/// Reads the array or the hash layout. Throws FileError.
AtlasLayout read_atlas(const std::filesystem::path& file);

}  // namespace dusk

// The JSON that Aseprite writes beside a sprite sheet. Everything here is in whole pixels.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "game/geometry.hpp"

namespace dusk {

struct AtlasFrame {
    Box area;     // where it lies on the sheet, without the clear margins that were trimmed
    Vec trimmed;  // how much was trimmed from its left and top
    Vec size;     // with the margins
    int milliseconds = 0;
    std::map<std::string, Vec, std::less<>> anchors;  // each slice's pivot, or else its corner, from the top left
};

struct AtlasLayout {
    std::filesystem::path image;
    std::vector<AtlasFrame> frames;
    std::map<std::string, std::vector<int>, std::less<>> tags;  // the frames of each, in playing order
};

/// Reads the array or the hash layout. Throws FileError.
AtlasLayout read_atlas(const std::filesystem::path& file);

}  // namespace dusk

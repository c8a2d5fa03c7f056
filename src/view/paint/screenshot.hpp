#pragma once

#include <filesystem>

#include "view/paint/canvas.hpp"

namespace dusk {

/// Writes a PNG. Throws FileError.
void save_screenshot(const Canvas& canvas, const std::filesystem::path& file);

}  // namespace dusk

#pragma once

#include <span>

#include "lessons/version.hpp"
#include "view/inspector/overlay.hpp"

namespace dusk {

/// A lamp for each flag, and a square for each of their combinations, with the present one lit.
void draw_flags_panel(const Overlay& overlay, Vec corner, std::span<const lessons::Readout::Flag> flags);

}  // namespace dusk

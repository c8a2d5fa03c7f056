#pragma once

#include <span>

#include "view/paint/stroke.hpp"

namespace dusk {

/// Takes from the top and the bottom of each stroke the rows that later ones hide. That may leave it none.
void trim_hidden_rows(std::span<Stroke> strokes);

}  // namespace dusk

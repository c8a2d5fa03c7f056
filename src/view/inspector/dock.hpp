// The panel at the foot of the picture: the screen stack, a timeline and the keys.
#pragma once

#include "scenario/history.hpp"
#include "view/inspector/overlay.hpp"
#include "view/inspector/status.hpp"

namespace dusk {

inline constexpr Box dock_area{0, 299, picture_width, picture_height};

void draw_dock(const Overlay& overlay, const History& history, const Status& status);

}  // namespace dusk

// The panel at the foot of the picture: the screen stack, a timeline and the keys.
#pragma once

#include "scenario/history.hpp"
#include "view/inspector/inspector_control.hpp"
#include "view/inspector/overlay.hpp"
#include "view/inspector/status.hpp"

namespace dusk {

inline constexpr Box dock_area{0, 299, picture_width, picture_height};

/// Otherwise the hero is under a menu or out of sight, and the inspector shows only the screens.
inline bool shows_the_fight(const Game& game) {
    return !game.screen().covers_world && game.backdrop() == screens::Backdrop::world;
}

void draw_dock(const Overlay& overlay, const RewindHistory& history, const Status& status);
/// What a click on this pixel of the picture works.
std::optional<InspectorControl> control_in_dock(const InterfaceKit& kit, const Font& small_font, Vec point);

}  // namespace dusk

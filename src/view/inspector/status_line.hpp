// The time keys, what time is doing, and the window's messages.
#pragma once

#include "scenario/history.hpp"
#include "view/inspector/inspector_control.hpp"
#include "view/inspector/overlay.hpp"
#include "view/inspector/status.hpp"

namespace dusk {

/// In a line from `at`. A key whose switch is on is lit.
void draw_time_keys(const Overlay& overlay, Vec at, const Status& status);
/// The one whose key or words are at `x`, in that line.
std::optional<InspectorControl> time_key_at(const InterfaceKit& kit, const Font& small_font, int left, int x);

/// The number of the tick, or that it is one of hit-stop, ending at `at`.
void draw_clock(const Overlay& overlay, Vec at, const Game& game);

/// Nothing while time runs as usual. `corner` is its top right.
void draw_time_badge(const Overlay& overlay, Vec corner, const Status& status, const RewindHistory& history);

/// The fault, then the notice, wrapped and centred from `top` downwards. Returns the y below them.
int draw_messages(const Overlay& overlay, int top, const Status& status);

}  // namespace dusk

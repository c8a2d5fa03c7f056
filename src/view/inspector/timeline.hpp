// The last few seconds, from left to right: a lane for the buttons and one for each of the hero's machines.
#pragma once

#include "view/inspector/lane.hpp"

namespace dusk {

// Each is oldest first, and reaches back `ticks` at most.
std::vector<Span> movement_spans(const RewindHistory& history, int ticks);
std::vector<Span> action_spans(const RewindHistory& history, int ticks);

std::vector<Span> button_spans(const RewindHistory& history, Buttons buttons, int ticks);

inline constexpr int timeline_height = 44;
void draw_timeline(const Overlay& overlay, Box area, const RewindHistory& history);

}  // namespace dusk

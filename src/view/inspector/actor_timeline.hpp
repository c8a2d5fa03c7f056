// The dock's page for a picked actor: who it is, its latest transition, and the last few seconds of its machine.
#pragma once

#include "view/inspector/lane.hpp"
#include "view/inspector/pick.hpp"

namespace dusk {

/// Oldest first. It reaches back `ticks` at most, and not to before the actor was there.
std::vector<Span> actor_spans(const RewindHistory& history, Pick pick, std::size_t region, int ticks);

/// The actor must be in the history's present world.
void draw_actor_timeline(const Overlay& overlay, Box area, const RewindHistory& history, Pick pick);

}  // namespace dusk

// The moments that the picture emphasises, and what it does for each.
#pragma once

#include <array>

#include "game/cue.hpp"
#include "game/story.hpp"
#include "view/paint/colours.hpp"

namespace dusk {

/// Its times are in ticks from the cue.
struct Beat {
    CueKind cue{};

    // With flashes on. The wash lies behind the fighters, and fades.
    Colour wash{};
    int wash_alpha = 0;
    int wash_for = 0;
    int silhouettes_for = 0;  // the wash holds, and the fighters are cut out of it in ink

    // With shake on.
    int speed = 100;  // per cent. Only the window's clock slows, so a trace is the same.
    int slow_for = 0;
    int close_for = 0;  // twice as large

    int focus_ticks = 0;  // the camera leans towards it, between black bars
};

/// A later row takes over from an earlier one, and never the other way round.
// clang-format off
inline constexpr auto beats = std::to_array<Beat>({
    {.cue = CueKind::parry,         .wash = colour::steel[0],    .wash_alpha = 170, .wash_for = 12},
    {.cue = CueKind::posture_break, .wash = colour::wood[1],     .wash_alpha = 190, .wash_for = 20,
     .speed = 50, .slow_for = 10},
    {.cue = CueKind::last_blow,     .wash = colour::cream,       .wash_alpha = 240, .wash_for = 14, .silhouettes_for = 7,
     .speed = 30, .slow_for = 12},
    {.cue = CueKind::roar,          .wash = colour::ink,         .wash_alpha = 190, .wash_for = 70,
     .speed = 60, .slow_for = 30, .focus_ticks = 70},
    {.cue = CueKind::boss_entrance, .wash = colour::cinnabar[1], .wash_alpha = 80, .wash_for = Line::entrance_ticks,
     .close_for = Line::entrance_ticks, .focus_ticks = Line::entrance_ticks},
    {.cue = CueKind::boss_falls,    .wash = colour::cinnabar[2], .wash_alpha = 245, .wash_for = 50, .silhouettes_for = 20,
     .speed = 35, .slow_for = 34, .close_for = 145, .focus_ticks = 160},
});
// clang-format on

/// The tick of a boss's entrance in which his weapon, his name and the drum all land.
inline constexpr int entrance_accent = 60;

}  // namespace dusk

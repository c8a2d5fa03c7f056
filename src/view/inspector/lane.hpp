// What the hero's timeline and an actor's are both made of.
#pragma once

#include "scenario/history.hpp"
#include "view/inspector/overlay.hpp"

namespace dusk {

/// One stay in a state, or one press of a button for as long as it was held. Its ends are in ticks ago.
struct Span {
    std::string_view name;
    int first = 0;
    int last = 0;
    bool refused = false;

    bool operator==(const Span&) const = default;
};

/// Adds the next tick. A state that was entered again starts a new span, though its name is the same.
void extend_spans(std::vector<Span>& spans, std::string_view leaf, int age, bool has_entered);

inline int oldest_within(const RewindHistory& history, int ticks) {
    return std::min(ticks - 1, static_cast<int>(history.ticks_behind()));
}
inline const PastTick& tick_at(const RewindHistory& history, int age) {
    return history.ago(static_cast<std::size_t>(age));
}

inline constexpr int state_lane_height = 10;
inline constexpr int lane_reading_width = 62;  // on the right, for the active state

/// Where ticks lie in a lane: now is at its right end.
struct Lane {
    static constexpr int tick_width = 2;

    Box area;

    int ticks() const { return size_of(area).x / tick_width; }
    Box over(int first, int last) const {
        return {area.right - (first + 1) * tick_width, area.top, area.right - last * tick_width, area.bottom};
    }
    Lane row(int top, int height) const { return {{area.left, top, area.right, top + height}}; }
};

struct LaneOwner {
    std::string_view machine;
    std::string_view initial;  // drawn dark, so that what else it does stands out
    int age = 0;               // the active state's own count of ticks
    MachineColours colours;
};

/// As much of the start of `name` as fits.
std::string_view shortened(std::string_view name, const Font& font, int room);

/// What lies behind all the lanes, with a line for each second.
void draw_lane_ground(const Overlay& overlay, Lane all, const RewindHistory& history);
/// With the machine's name on the left, and on the right the state of the last span.
void draw_state_lane(const Overlay& overlay, Lane lane, std::span<const Span> spans, const LaneOwner& owner);
/// Under a menu and in hit-stop the world's machines hear nothing, so those ticks are shaded.
void mark_standstills(const Overlay& overlay, Lane lane, const RewindHistory& history);

}  // namespace dusk

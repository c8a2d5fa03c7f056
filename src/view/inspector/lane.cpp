#include "view/inspector/lane.hpp"

namespace dusk {

void extend_spans(std::vector<Span>& spans, std::string_view leaf, int age, bool has_entered) {
    if (spans.empty() || spans.back().name != leaf || has_entered) spans.push_back({leaf, age});
    spans.back().last = age;
}

std::string_view shortened(std::string_view name, const Font& font, int room) {
    while (!name.empty() && font.width(name) > room) name.remove_suffix(1);
    return name;
}

void draw_lane_ground(const Overlay& overlay, Lane all, const RewindHistory& history) {
    overlay.fill(all.area, colour::ink);
    for (int age = history.now().game.ticks % ticks_per_second; age < all.ticks(); age += ticks_per_second) {
        const Box tick = all.over(age, age);
        overlay.fill({tick.left, tick.top, tick.left + 1, tick.bottom}, colour::dusk[3]);
    }
    overlay.fill({all.area.right, all.area.top, all.area.right + 1, all.area.bottom}, colour::dusk[7]);
}

void draw_state_lane(const Overlay& overlay, Lane lane, std::span<const Span> spans, const LaneOwner& owner) {
    const Box& area = lane.area;
    const MachineColours& colours = owner.colours;
    overlay.write_small(owner.machine, {area.left - 4, area.top + 3}, colours.lit, Align::right);
    for (const Span& span : spans) {
        Box bar = lane.over(span.first, span.last);
        ++bar.left;
        const bool rests = span.name == owner.initial;
        overlay.fill(bar, rests ? colours.dark : colours.lit);
        const std::string_view label = shortened(span.name, overlay.small_font, size_of(bar).x - 1);
        const int indent = std::min((size_of(bar).x - overlay.small_font.width(label) + 1) / 2, 3);
        overlay.write_small(label, {bar.left + indent, bar.top + 3}, rests ? colours.lit : colour::ink);
    }
    const int end = overlay.write(spans.back().name, {area.right + 5, area.top + 1}, colours.lit);
    if (owner.age > 0) overlay.write_small(std::to_string(owner.age), {end + 3, area.top + 3}, colour::cream);
}

void mark_standstills(const Overlay& overlay, Lane lane, const RewindHistory& history) {
    for (int age = oldest_within(history, lane.ticks() + 1) - 1; age >= 0; --age) {
        const int clock = tick_at(history, age).game.world.level_ticks;
        if (clock == tick_at(history, age + 1).game.world.level_ticks)
            overlay.fill(lane.over(age, age), colour::ink, 70);
    }
}

}  // namespace dusk

#include "view/inspector/status_line.hpp"

#include <fmt/format.h>

namespace dusk {
namespace {

constexpr int message_room = 520;
constexpr std::size_t most_message_lines = 8;

int draw_message(const Overlay& overlay, int top, std::string_view message, Colour colour) {
    const Font& font = overlay.kit.font;
    std::vector<std::string> lines = font.wrap(message, message_room);
    if (lines.empty()) return top;
    if (lines.size() > most_message_lines) {
        lines.resize(most_message_lines);
        lines.back() = overlay.kit.words("inspector.cut_short");
    }
    int width = 0;
    for (const std::string& line : lines) width = std::max(width, font.width(line));
    const Vec size{width + 14, static_cast<int>(lines.size()) * font.line_height() + 6};
    const Box area = box_at({(picture_width - size.x) / 2, top}, size);

    overlay.tile(area, colour, colour::night);
    Vec at{area.left + 7, area.top + 5};
    for (const std::string& line : lines) {
        overlay.write(line, at, colour::cream);
        at.y += font.line_height();
    }
    return area.bottom + 2;
}

std::string time_in_words(const InterfaceKit& kit, const Status& status) {
    if (status.rewinding) return kit.words("inspector.time.rewinding");
    if (status.frozen) return kit.words("inspector.time.frozen");
    return status.slow ? kit.words("inspector.time.slow") : "";
}

struct TimeKey {
    InspectorControl control{};
    std::string key;
    std::string does;
    int left = 0;
    int cap_right = 0;
    int right = 0;
};

constexpr int after_key_cap = 3;
constexpr int between_time_keys = 6;

/// Both drawing and clicking use this, so that they cannot disagree.
std::vector<TimeKey> place_time_keys(const InterfaceKit& kit, const Font& small_font, int left) {
    std::vector<TimeKey> keys;
    for (const std::string_view name : inspector_control_names) {
        TimeKey key{.control = static_cast<InspectorControl>(keys.size()),
                    .key = kit.words(fmt::format("inspector.keys.{}.key", name)),
                    .does = kit.words(fmt::format("inspector.keys.{}.does", name)),
                    .left = left};
        key.cap_right = left + small_font.width(key.key) + 4;
        key.right = key.cap_right + after_key_cap + small_font.width(key.does);
        left = key.right + between_time_keys;
        keys.push_back(std::move(key));
    }
    return keys;
}

bool is_switched_on(InspectorControl control, const Status& status) {
    switch (control) {
        case InspectorControl::boxes: return status.showing_boxes;
        case InspectorControl::pick: return status.pick != Pick{};
        case InspectorControl::freeze: return status.frozen;
        case InspectorControl::slow: return status.slow;
        case InspectorControl::rewind: return status.rewinding;
        default: return false;
    }
}

}  // namespace

void draw_time_keys(const Overlay& overlay, Vec at, const Status& status) {
    for (const TimeKey& key : place_time_keys(overlay.kit, overlay.small_font, at.x)) {
        const bool is_on = is_switched_on(key.control, status);
        const Box cap{key.left, at.y - 1, key.cap_right, at.y + Overlay::small_capital + 1};
        overlay.fill(cap, is_on ? colour::gold : colour::slate);
        overlay.write_small(key.key, {key.left + 2, at.y}, is_on ? colour::ink : colour::cream);
        overlay.write_small(key.does, {cap.right + after_key_cap, at.y}, is_on ? colour::gold : colour::rose);
    }
}

std::optional<InspectorControl> time_key_at(const InterfaceKit& kit, const Font& small_font, int left, int x) {
    constexpr int slack = between_time_keys / 2;
    for (const TimeKey& key : place_time_keys(kit, small_font, left)) {
        if (x >= key.left - slack && x < key.right + slack) return key.control;
    }
    return std::nullopt;
}

void draw_clock(const Overlay& overlay, Vec at, const Game& game) {
    const bool is_stopped = game.world.hit_stop > 0;
    const std::string words = overlay.kit.words(is_stopped ? "inspector.hit_stop" : "inspector.tick",
                                                {{"number", std::to_string(game.ticks)}});
    overlay.write_small(words, at, is_stopped ? colour::white : colour::rose, Align::right);
}

void draw_time_badge(const Overlay& overlay, Vec corner, const Status& status, const RewindHistory& history) {
    std::string words = time_in_words(overlay.kit, status);
    if (words.empty()) return;
    if (history.ticks_ahead() > 0) {
        const double seconds = static_cast<double>(history.ticks_ahead()) / ticks_per_second;
        words += "  " + overlay.kit.words("inspector.time.ago", {{"seconds", fmt::format("{:.2f}", seconds)}});
    }
    const Vec size{overlay.kit.font.width(words) + 16, overlay.kit.font.has_tall_lines() ? 19 : 15};
    const Box badge = box_at(corner - Vec{size.x, 0}, size);
    overlay.tile(badge, colour::ink, colour::cinnabar[1]);
    overlay.rim(inset(badge, 1), colour::gold);
    overlay.write_in(badge, words, colour::white);
}

int draw_messages(const Overlay& overlay, int top, const Status& status) {
    return draw_message(overlay, draw_message(overlay, top, status.fault, colour::red), status.notice, colour::gold);
}

}  // namespace dusk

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

std::string time_in_words(const Kit& kit, const Status& status) {
    if (status.rewinding) return kit.words("inspector.time.rewinding");
    if (status.frozen) return kit.words("inspector.time.frozen");
    return status.slow ? kit.words("inspector.time.slow") : "";
}

}  // namespace

void draw_time_keys(const Overlay& overlay, Vec at, const Status& status) {
    const std::array<std::pair<std::string_view, bool>, 9> keys{{{"close", false},
                                                                 {"boxes", status.showing_boxes},
                                                                 {"pick", status.pick != Pick{}},
                                                                 {"freeze", status.frozen},
                                                                 {"back", false},
                                                                 {"forward", false},
                                                                 {"slow", status.slow},
                                                                 {"rewind", status.rewinding},
                                                                 {"save", false}}};
    for (const auto& [name, is_on] : keys) {
        const std::string key = overlay.kit.words(fmt::format("inspector.keys.{}.key", name));
        const Box cap = box_at(at - Vec{0, 1}, {overlay.small_font.width(key) + 4, Overlay::small_capital + 2});
        overlay.fill(cap, is_on ? colour::gold : colour::slate);
        overlay.jot(key, at + Vec{2, 0}, is_on ? colour::ink : colour::cream);
        const std::string does = overlay.kit.words(fmt::format("inspector.keys.{}.does", name));
        at.x = overlay.jot(does, {cap.right + 3, at.y}, is_on ? colour::gold : colour::rose) + 6;
    }
}

void draw_clock(const Overlay& overlay, Vec at, const Game& game) {
    const bool is_stopped = game.world.hit_stop > 0;
    const std::string words = overlay.kit.words(is_stopped ? "inspector.hit_stop" : "inspector.tick",
                                                {{"number", std::to_string(game.ticks)}});
    overlay.jot(words, at, is_stopped ? colour::white : colour::rose, Align::right);
}

void draw_time_badge(const Overlay& overlay, Vec corner, const Status& status, const History& history) {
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

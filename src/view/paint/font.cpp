#include "view/paint/font.hpp"

#include <algorithm>

namespace dusk {
namespace {

constexpr int stand_in = '~' - ' ' + 1;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }

}  // namespace

Font::Font(Atlases& atlases, std::string_view name) : glyphs_(atlases.atlas("fonts").animation(name)) {}

std::optional<Sprite> Font::glyph(char byte) const {
    if (continues_character(byte)) return std::nullopt;
    return glyphs_[byte >= ' ' && byte <= '~' ? byte - ' ' : stand_in];
}

int Font::width(std::string_view text) const {
    int total = 0;
    for (const char byte : text) {
        if (const auto sprite = glyph(byte)) total += sprite->size().x;
    }
    return std::max(total - 1, 0);  // each glyph ends in a gap
}

std::vector<std::string> Font::wrap(std::string_view text, int room) const {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        std::size_t end = std::min<std::size_t>(1, paragraph.size());
        while (end < paragraph.size() &&
               (continues_character(paragraph[end]) || width(paragraph.substr(0, end + 1)) <= room)) {
            ++end;
        }
        const std::size_t space = paragraph.rfind(' ', end);
        if (end < paragraph.size() && space != std::string_view::npos) end = space;
        lines.emplace_back(text.substr(0, end));
        const bool at_separator = end < text.size() && (text[end] == ' ' || text[end] == '\n');
        text.remove_prefix(at_separator ? end + 1 : end);
    }
    return lines;
}

int Font::draw(Painter& painter, std::string_view text, Vec at, const Pen& pen) const {
    const int span = width(text);
    if (pen.align == Align::centre) at.x -= span / 2;
    if (pen.align == Align::right) at.x -= span;
    if (pen.shadow) {
        const Brush shade{.flat = pen.shadow, .alpha = pen.alpha};
        stamp(painter, text, at + Vec{0, 1}, shade);
        if (pen.outlined) {
            for (const Vec side : {Vec{-1, 0}, Vec{1, 0}, Vec{0, -1}}) stamp(painter, text, at + side, shade);
        }
    }
    stamp(painter, text, at, {.flat = pen.colour, .alpha = pen.alpha});
    return at.x + span;
}

void Font::stamp(Painter& painter, std::string_view text, Vec at, const Brush& brush) const {
    for (const char byte : text) {
        if (const auto sprite = glyph(byte)) {
            if (byte != ' ') painter.sprite(*sprite, at, brush);
            at.x += sprite->size().x;
        }
    }
}

}  // namespace dusk

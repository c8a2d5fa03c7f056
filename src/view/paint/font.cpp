#include "view/paint/font.hpp"

#include <algorithm>

#include "content/strings.hpp"

namespace dusk {
namespace {

constexpr int stand_in = '~' - ' ' + 1;

/// What a font's pictures cannot show, when they all lie on one canvas.
struct Spacing {
    int gap;  // after a glyph's last pixel
    int space;
    int line;
};

Spacing spacing_of(std::string_view font) {
    if (font == "large") return {.gap = 2, .space = 6, .line = 20};
    return {.gap = 1, .space = 3, .line = font == "small" ? 7 : 11};
}

std::optional<int> glyph_of(char byte) {
    if (continues_character(byte)) return std::nullopt;
    return byte >= ' ' && byte <= '~' ? byte - ' ' : stand_in;
}

}  // namespace

Font::Font(Atlases& atlases, std::string_view name) : glyphs_(atlases.atlas("fonts").animation(name)) {
    const Spacing spacing = spacing_of(name);
    line_height_ = glyphs_[0].atlas->layout().has_one_canvas ? spacing.line : glyphs_[0].frame().canvas.y;
    for (int glyph = 0; glyph <= stand_in; ++glyph) {
        const Box ink = glyphs_[glyph].bounds();
        const int measured = ink.left == ink.right ? spacing.space : ink.right + spacing.gap;
        advances_.push_back(glyphs_[glyph].stated_width().value_or(measured));
    }
}

int Font::width(std::string_view text) const {
    int total = 0;
    for (const char byte : text) {
        if (const auto glyph = glyph_of(byte)) total += advances_[*glyph];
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
        if (const auto glyph = glyph_of(byte)) {
            if (byte != ' ') painter.sprite(glyphs_[*glyph], at, brush);
            at.x += advances_[*glyph];
        }
    }
}

}  // namespace dusk

#include "view/paint/font.hpp"

#include <algorithm>

#include "content/utf8.hpp"
#include "view/paint/line_breaking.hpp"

namespace dusk {
namespace {

constexpr int stand_in = '~' - ' ' + 1;
constexpr char32_t first_packaged = 0xa0;  // below it there is only ASCII and control characters

/// What a font's pictures cannot show, when they all lie on one canvas.
struct Spacing {
    int gap;  // after a glyph's last pixel
    int space;
    int line;
    int capital;
};

Spacing spacing_of(std::string_view font) {
    if (font == "large") return {.gap = 2, .space = 6, .line = 20, .capital = 2 * regular_capital};
    if (font == "small") return {.gap = 1, .space = 3, .line = 7, .capital = 5};
    return {.gap = 1, .space = 3, .line = 11, .capital = regular_capital};
}

int own_glyph(char32_t character) {
    return character >= ' ' && character <= '~' ? static_cast<int>(character - ' ') : stand_in;
}

}  // namespace

Font::Font(Atlases& atlases, std::string_view name)
    : glyphs_(atlases.atlas("fonts").animation(name)), packaged_(&atlases.packaged_font()), is_large_(name == "large") {
    const Spacing spacing = spacing_of(name);
    capital_height_ = spacing.capital;
    line_height_ = glyphs_[0].atlas->layout().has_one_canvas ? spacing.line : glyphs_[0].frame().canvas.y;
    for (int glyph = 0; glyph <= stand_in; ++glyph) {
        const Box ink = glyphs_[glyph].bounds();
        const int measured = ink.left == ink.right ? spacing.space : ink.right + spacing.gap;
        advances_.push_back(glyphs_[glyph].stated_width().value_or(measured));
    }
}

const PackagedFont::Glyph* Font::packaged_glyph(char32_t character) const {
    return character < first_packaged ? nullptr : packaged_->glyph(character, is_large_);
}

bool Font::can_draw(char32_t character) const {
    return own_glyph(character) != stand_in || packaged_glyph(character) != nullptr;
}

int Font::advance_of(char32_t character) const {
    const PackagedFont::Glyph* packaged = packaged_glyph(character);
    return packaged != nullptr ? packaged->advance : advances_[own_glyph(character)];
}

int Font::width(std::string_view text) const {
    int total = 0;
    while (!text.empty()) total += advance_of(take_character(text));
    return std::max(total - 1, 0);  // each glyph ends in a gap
}

std::vector<std::string> Font::wrap(std::string_view text, int room) const {
    std::vector<std::string> lines;
    for (std::string_view line : break_lines(text, room, [this](std::string_view part) { return width(part); })) {
        lines.emplace_back();
        for (int used = -1; !line.empty();) {
            const std::string_view from = line;
            const int advance = advance_of(take_character(line));
            if (used + advance > room && !lines.back().empty()) {
                lines.emplace_back();
                used = -1;
            }
            lines.back() += from.substr(0, from.size() - line.size());
            used += advance;
        }
    }
    return lines;
}

int Font::draw(Painter& painter, std::string_view text, Vec at, const Pen& pen) const {
    const int span = width(text);
    if (pen.align == Align::centre) at.x -= span / 2;
    if (pen.align == Align::right) at.x -= span;
    if (pen.shadow) {
        stamp(painter, text, at + Vec{0, 1}, *pen.shadow, pen.alpha);
        if (pen.outlined) {
            for (const Vec side : {Vec{-1, 0}, Vec{1, 0}, Vec{0, -1}})
                stamp(painter, text, at + side, *pen.shadow, pen.alpha);
        }
    }
    stamp(painter, text, at, pen.colour, pen.alpha);
    return at.x + span;
}

void Font::stamp(Painter& painter, std::string_view text, Vec at, Colour colour, int alpha) const {
    // The small font has no glyphs of its own size there, so the larger ones stand on its baseline.
    const int lift = std::max(regular_capital - capital_height_, 0);
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (const PackagedFont::Glyph* packaged = packaged_glyph(character)) {
            painter.stencil(packaged->image, at + Vec{packaged->area.left, packaged->area.top - lift}, colour, alpha);
        } else if (character != ' ') {
            painter.sprite(glyphs_[own_glyph(character)], at, {.flat = colour, .alpha = alpha});
        }
        at.x += advance_of(character);
    }
}

}  // namespace dusk

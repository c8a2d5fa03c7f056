#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "view/paint/painter.hpp"

namespace dusk {

enum class Align : std::uint8_t { left, centre, right };

struct Pen {
    Colour colour = colour::cream;
    Align align = Align::left;
    std::optional<Colour> shadow = colour::ink;  // one pixel below
    bool outlined = false;                       // the shadow goes all round, for words over the scenery
    int alpha = opaque;
};

/// A bitmap font for UTF-8 text. It has printable ASCII, takes the rest from the packaged font, and draws a stand-in
/// for what that lacks too. A Chinese character is 11 px high, or 22 in "large", and is centred on the capitals.
class Font {
public:
    /// "regular" has capitals 7 px high, "small" 5 px, and "large" 14 px.
    Font(Atlases& atlases, std::string_view name);

    /// From the top of one line to the top of the next.
    int line_height() const { return has_tall_lines_ ? std::max(line_height_, tall_line_height()) : line_height_; }
    int capital_height() const { return capital_height_; }
    /// Sets the lines far enough apart for Chinese.
    void set_tall_lines(bool are_tall) { has_tall_lines_ = are_tall; }
    bool has_tall_lines() const { return has_tall_lines_; }

    bool can_draw(char32_t character) const;
    int width(std::string_view text) const;
    /// Lines no wider than `room`, broken as `break_lines` does, or inside a word that fits on no line.
    std::vector<std::string> wrap(std::string_view text, int room) const;

    /// Draws one line with the top of its capitals at `at.y`, and returns the x at which it ends.
    int draw(Painter& painter, std::string_view text, Vec at, const Pen& pen = {}) const;

private:
    int tall_line_height() const { return is_large_ ? 26 : 14; }
    const PackagedFont::Glyph* packaged_glyph(char32_t character) const;
    int advance_of(char32_t character) const;
    void stamp(Painter& painter, std::string_view text, Vec at, Colour colour, int alpha) const;

    Animation glyphs_;
    std::vector<int> advances_;  // one for each glyph
    PackagedFont* packaged_;
    bool is_large_;
    int capital_height_ = 0;
    int line_height_ = 0;
    bool has_tall_lines_ = false;
};

}  // namespace dusk

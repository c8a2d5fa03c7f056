#pragma once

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

/// A bitmap font: printable ASCII, with one stand-in glyph for any other UTF-8 character.
class Font {
public:
    /// "regular" has capitals 7 px high, "small" 5 px, and "large" 14 px.
    Font(Atlases& atlases, std::string_view name);

    /// From the top of one line to the top of the next.
    int line_height() const { return line_height_; }
    int width(std::string_view text) const;
    /// Lines no wider than `room`, broken at spaces and newlines, or inside a word that fits on no line.
    std::vector<std::string> wrap(std::string_view text, int room) const;

    /// Draws one line with the top of its capitals at `at.y`, and returns the x at which it ends.
    int draw(Painter& painter, std::string_view text, Vec at, const Pen& pen = {}) const;

private:
    void stamp(Painter& painter, std::string_view text, Vec at, const Brush& brush) const;

    Animation glyphs_;
    std::vector<int> advances_;  // one for each glyph
    int line_height_ = 0;
};

}  // namespace dusk

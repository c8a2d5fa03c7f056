// What every part of the inspector is drawn with.
#pragma once

#include "view/interface/kit.hpp"

namespace dusk {

/// One machine's colours. They are the same in its chart, its lane and the routes that pass through it.
struct MachineColours {
    Colour lit;

    Colour dark;
};

inline constexpr MachineColours movement_colours{colour::gold, colour::wood[1]};
inline constexpr MachineColours action_colours{colour::lime, colour::jade[1]};
inline constexpr MachineColours screens_colours{colour::steel[3], colour::steel[0]};
inline constexpr Colour quiet_words = colour::mauve;
inline constexpr Colour picked_colour = colour::yellow;
inline constexpr Colour solid_colour = colour::steel[3];

/// An actor's regions are coloured as the hero's two machines are.
constexpr MachineColours region_colours(std::size_t region) { return region == 0 ? movement_colours : action_colours; }

struct Overlay {
    /// From the top of a capital to its foot.
    static constexpr int capital = 7;
    static constexpr int small_capital = 5;

    Painter& painter;
    const InterfaceKit& kit;
    const Font& small_font;
    int alpha = opaque;

    /// Has `draw` paint `area`, which is see-through for the width of any of `fighters` that it would hide.
    template <class Draw>
    void sparing(std::span<const Box> fighters, Box area, Draw draw) const {
        constexpr int sword_reach = 28;
        Box window{area.right, area.top, area.left, area.bottom};
        for (const Box& fighter : fighters) {
            if (!fighter.overlaps(area)) continue;
            window.left = std::clamp(fighter.left - sword_reach, area.left, window.left);
            window.right = std::clamp(fighter.right + sword_reach, window.right, area.right);
        }
        if (window.left >= window.right) return draw(*this);
        for (const auto& [left, right, strength] : {std::array{area.left, window.left, opaque},
                                                    {window.left, window.right, opaque / 5},
                                                    {window.right, area.right, opaque}}) {
            painter.clip({left, area.top, right, area.bottom});
            draw(Overlay{painter, kit, small_font, strength});
        }
        painter.clip();
    }

    void fill(Box area, Colour colour, int strength = opaque) const {
        painter.fill(area, colour, strength * alpha / opaque);
    }
    /// An outline with its corners cut, as all the game's boxes have.
    void rim(Box area, Colour colour, int strength = opaque) const {
        for (const int y : {area.top, area.bottom - 1})
            fill({area.left + 1, y, area.right - 1, y + 1}, colour, strength);
        for (const int x : {area.left, area.right - 1})
            fill({x, area.top + 1, x + 1, area.bottom - 1}, colour, strength);
    }
    void tile(Box area, Colour edge, Colour face) const {
        rim(area, edge);
        fill(inset(area, 1), face);
    }
    void panel(Box area) const {
        tile(area, colour::ink, colour::night);
        rim(inset(area, 1), colour::wood[1]);
        for (const int x : {area.left + 1, area.right - 2}) {
            for (const int y : {area.top + 1, area.bottom - 2}) {
                fill({std::max(x - 3, area.left + 1), y, std::min(x + 4, area.right - 1), y + 1}, colour::wood[4]);
                fill({x, std::max(y - 3, area.top + 1), x + 1, std::min(y + 4, area.bottom - 1)}, colour::wood[4]);
            }
        }
    }

    /// Both return the x at which the words end.
    int write(std::string_view words, Vec at, Colour colour, Align align = Align::left) const {
        return kit.font.draw(painter, words, at, {colour, align, std::nullopt, false, alpha});
    }
    int write_small(std::string_view words, Vec at, Colour colour, Align align = Align::left) const {
        return small_font.draw(painter, words, at, {colour, align, std::nullopt, false, alpha});
    }
    void write_in(Box area, std::string_view words, Colour colour) const { write_in(area, words, colour, kit.font); }
    void write_in(Box area, std::string_view words, Colour colour, const Font& font) const {
        const Vec spare = size_of(area) - Vec{font.width(words), font.capital_height()};
        font.draw(painter, words, {area.left + spare.x / 2, area.top + spare.y / 2},
                  {colour, Align::left, std::nullopt, false, alpha});
    }
    /// How much more height a line of words needs than in English, since Chinese has no small size.
    int extra_height() const { return kit.font.has_tall_lines() ? 3 : 0; }
};

}  // namespace dusk

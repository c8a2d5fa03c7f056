#include "view/lessons/flags_panel.hpp"

#include <bit>

#include "view/lessons/lesson_layout.hpp"

namespace dusk {
namespace {

constexpr int flag_row = 11;
constexpr unsigned grid_columns = 16;
constexpr int cell_pitch = 8;

/// The designer's rule is that she does one thing at a time.
bool means_something(unsigned combination) { return std::popcount(combination) <= 1; }

}  // namespace

void draw_flags_panel(const Overlay& overlay, Vec corner, std::span<const lessons::Readout::Flag> flags) {
    const int lamps_height = static_cast<int>(flags.size()) * flag_row;
    overlay.panel(box_at(corner, {LessonLayout::narrow, lamps_height + 30}));
    unsigned present = 0;
    Vec at = corner + Vec{8, 9};
    for (std::size_t index = 0; index < flags.size(); ++index, at.y += flag_row) {
        const bool is_set = flags[index].is_set;
        if (is_set) present |= 1U << index;
        overlay.tile(box_at(at, {7, 7}), is_set ? colour::yellow : colour::slate, is_set ? colour::gold : colour::ink);
        overlay.write(flags[index].name, at + Vec{11, 0}, is_set ? colour::white : quiet_words);
    }

    const unsigned all = 1U << flags.size();
    int senseless = 0;
    for (unsigned combination = 0; combination < all; ++combination) {
        const Vec place{static_cast<int>(combination % grid_columns), static_cast<int>(combination / grid_columns)};
        const Box cell = box_at(corner + Vec{104 + place.x * cell_pitch, 9 + place.y * cell_pitch},
                                {cell_pitch - 2, cell_pitch - 2});
        const bool is_sensible = means_something(combination);
        senseless += is_sensible ? 0 : 1;
        overlay.fill(cell, is_sensible ? colour::jade[3] : colour::cinnabar[0]);
        if (combination != present) continue;
        overlay.fill(cell, is_sensible ? colour::lime : colour::red);
        overlay.rim(inset(cell, -1), colour::white);
    }
    overlay.write(overlay.kit.words("lesson.combinations",
                                    {{"senseless", std::to_string(senseless)}, {"all", std::to_string(all)}}),
                  at + Vec{0, 4}, means_something(present) ? colour::peach : colour::red);
}

}  // namespace dusk

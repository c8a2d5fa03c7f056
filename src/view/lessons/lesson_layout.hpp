// Where the parts of a lesson's picture go. A wide column holds the task or the code, and a narrow one the machine.
#pragma once

#include "lessons/run.hpp"
#include "view/paint/painter.hpp"

namespace dusk {

struct LessonLayout {
    static constexpr int margin = 8;
    static constexpr int wide = 372;
    static constexpr int narrow = 244;

    // The room that texts have, in px.
    static constexpr int goal_room = wide - 42;
    static constexpr int code_room = wide - 32;
    static constexpr int designer_room = 510;
    static constexpr int advice_room = 290;
    static constexpr int about_room = 200;

    Vec wide_corner{margin, margin};
    Vec narrow_corner{2 * margin + wide, margin};
    bool shows_the_fault = false;  // its lines are being read, beside the yard as it froze
    std::optional<Box> magnified;
};

inline LessonLayout layout_of(const lessons::LessonRun& run, const Content& content) {
    const Lesson::Step& step = run.current(content);
    LessonLayout layout;
    layout.shows_the_fault =
        step.kind == Lesson::Step::Kind::read && run.is_frozen(content) && step.version == run.staged(content).version;
    if (!layout.shows_the_fault) return layout;

    // She is brought close, into the narrow column on her own side of the yard.
    constexpr Vec part{picture_width / 2, picture_height / 2};
    const lessons::Puppet& her = run.trial.yard.her;
    const Vec feet{to_px(her.feet.x) + 12 * her.facing, to_px(her.feet.y)};
    const bool has_menus = run.staged(content).buttons.has(Button::bag);
    const bool is_on_the_left = has_menus || feet.x < part.x;
    if (is_on_the_left)
        layout = {{2 * LessonLayout::margin + LessonLayout::narrow, LessonLayout::margin}, layout.wide_corner, true};
    const Vec corner{std::clamp(feet.x - (is_on_the_left ? 60 : part.x - 60), 0, part.x),
                     std::min(feet.y - 116, part.y)};
    if (!has_menus) layout.magnified = box_at(corner, part);
    return layout;
}

}  // namespace dusk

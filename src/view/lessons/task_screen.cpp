// Lesson: what the learner is asked to do, and how far the lesson has got.
#include "view/interface/menu_canvas.hpp"
#include "view/interface/prompt.hpp"
#include "view/lessons/code_panel.hpp"
#include "view/lessons/lesson_layout.hpp"

namespace dusk {
namespace {

constexpr int goal_row = 17;

void draw_goals(const MenuCanvas& canvas, const lessons::LessonRun& run, Vec at) {
    const std::vector<Lesson::Goal>& goals = run.current(canvas.content).goals;
    for (std::size_t index = 0; index < goals.size(); ++index, at.y += goal_row) {
        const bool is_met = index < run.goals_met;
        const bool is_next = index == run.goals_met;
        if (is_next) canvas.painter.fill(box_at(at - Vec{5, 5}, {LessonLayout::wide - 12, goal_row}), colour::dusk[3]);
        canvas.painter.sprite(canvas.kit.atlases->atlas("lessons/props").sprite(is_met ? "tick" : "untick"),
                              at - Vec{0, 1});
        const Colour tone = is_met ? colour::green : is_next ? colour::white : colour::mauve;
        canvas.kit.font.draw(canvas.painter, std::to_string(index + 1), at + Vec{13, 0},
                             {is_next ? colour::gold : tone});
        Prompt(canvas.kit, canvas.kit.words(goals[index].text)).draw(canvas.painter, at + Vec{24, 0}, {tone});
    }
}

std::string keys_of(const InterfaceKit& kit, Buttons move) {
    std::string keys;
    for (const Button button : all_buttons) {
        if (move.has(button)) keys.append("{").append(name_of(button)).append("}");
    }
    return keys.empty() ? kit.words("lesson.wait") : keys;
}

/// The moves that the search found, with a repeated one shown once.
void draw_demonstration(const MenuCanvas& canvas, const lessons::LessonRun::Demonstration& shown, Vec corner) {
    const InterfaceKit& kit = canvas.kit;
    canvas.painter.nine_slice(kit.art.sprite("speech"), box_at(corner, {LessonLayout::wide, 42}), 4);
    kit.font.draw(canvas.painter, kit.words("lesson.found"), corner + Vec{10, 8}, {colour::gold});
    Vec at = corner + Vec{12, 25};
    for (std::size_t first = 0, end = 0; first < shown.moves.size(); first = end) {
        while (end < shown.moves.size() && shown.moves[end] == shown.moves[first]) ++end;
        const Prompt keys(kit, keys_of(kit, shown.moves[first]));
        if (first > 0) at.x = kit.font.draw(canvas.painter, ">", at, {colour::wood[3]}) + 7;
        if (shown.age >= 0 && first <= shown.move() && shown.move() < end)
            canvas.painter.fill(box_at(at - Vec{3, 5}, {keys.size().x + 6, 18}), colour::wood[3]);
        keys.draw(canvas.painter, at);
        at.x += keys.size().x + 7;
    }
}

/// At the left end of the bar of hints.
void draw_progress(const MenuCanvas& canvas, const lessons::LessonRun& run) {
    const Lesson& lesson = run.lesson(canvas.content);
    Vec at{12, picture_height - 17};
    at.x = canvas.kit.font.draw(canvas.painter, name_of_lesson(canvas, run.index), at, {colour::gold}) + 10;
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        const int length = lesson.steps[step].is_page() ? 4 : 12;
        const Colour tone = step == run.step ? colour::white : step < run.step ? colour::wood[3] : colour::slate;
        canvas.painter.fill(box_at(at + Vec{0, 2}, {length, 4}), tone);
        at.x += length + 2;
    }
}

}  // namespace

std::string name_of_lesson(const MenuCanvas& canvas, std::size_t index) {
    return canvas.kit.words("lesson.numbered",
                            {{"number", std::to_string(index + 1)},
                             {"title", canvas.kit.words(canvas.content.lessons.at(index).key("title"))}});
}

void draw_screen(const MenuCanvas& canvas, const screens::Lesson& /*lesson*/) {
    const lessons::LessonRun& run = canvas.game.lesson.value();
    const Lesson::Step& step = run.current(canvas.content);
    if (canvas.on_top || canvas.game.stack.top_is<screens::LessonPage>()) draw_progress(canvas, run);
    if (step.is_page() || !canvas.on_top) return;

    const Box area = box_at(layout_of(run, canvas.content).wide_corner,
                            {LessonLayout::wide, 29 + static_cast<int>(step.goals.size()) * goal_row});
    draw_version_panel(canvas.painter, canvas.kit, step, area);
    draw_goals(canvas, run, {area.left + 11, area.top + 28});
    if (run.demonstration) draw_demonstration(canvas, *run.demonstration, {area.left, area.bottom + 4});
    if (!run.has_met_all(canvas.content)) return;
    const Vec middle{picture_width / 2, 140 - still_to_slide(12, run.pause, 8)};
    canvas.painter.sprite(canvas.kit.art.sprite("brush_stroke"), middle);
    canvas.kit.large_font.draw(canvas.painter, canvas.kit.words(step.is_flawed() ? "lesson.caught" : "lesson.works"),
                               middle - Vec{0, 7}, {step.is_flawed() ? colour::red : colour::lime, Align::centre});
}

}  // namespace dusk

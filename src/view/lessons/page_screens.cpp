// LessonPage, on which the designer speaks or the lesson is summed up, and Lessons, which lists them.
#include "view/interface/menu_canvas.hpp"
#include "view/interface/scrolling.hpp"
#include "view/lessons/code_panel.hpp"
#include "view/lessons/lesson_layout.hpp"

namespace dusk {
namespace {

void draw_designer_speaking(const MenuCanvas& canvas, const Lesson::Step& step, int shown_for) {
    const InterfaceKit& kit = canvas.kit;
    constexpr Vec size{picture_width - 2 * LessonLayout::margin, 72};
    // With no code to make room for, it keeps out of the way of the yard.
    const int top = step.kind == Lesson::Step::Kind::say ? 24 : std::min(picture_height - 30, canvas.bottom) - size.y;
    const Box panel = box_at({LessonLayout::margin, top}, size);
    canvas.painter.nine_slice(kit.art.sprite("speech"), panel, 4);
    const bool is_speaking = shown_for < screens::LessonPage::input_lock_ticks;
    const Animation face =
        kit.atlases->atlas("lessons/designer").animation(step.mood + (is_speaking ? "/speaking" : ""));
    canvas.painter.sprite(face.looped(canvas.clock), {panel.left + 4, panel.bottom - 83});

    const Vec at{panel.left + 94, panel.top + 8};
    kit.font.draw(canvas.painter, kit.words("lesson.designer"), at, {colour::gold});
    draw_paragraph(canvas.painter, kit.font, kit.words(step.text), at + Vec{0, 15}, LessonLayout::designer_room,
                   {colour::white});
    if (shown_for == screens::LessonPage::input_lock_ticks)
        canvas.painter.sprite(kit.cards().animation("more").looped(canvas.clock),
                              {panel.right - 12, panel.bottom - 10});
}

void draw_lesson_picture(const MenuCanvas& canvas, std::size_t index, Vec corner) {
    const Atlas& props = canvas.kit.atlases->atlas("lessons/props");
    const std::string tag = "icon/" + canvas.content.lessons.at(index).name;
    if (props.has(tag)) canvas.painter.sprite(props.sprite(tag), corner);
}

void draw_summary(const MenuCanvas& canvas, const lessons::LessonRun& run, int selected) {
    const InterfaceKit& kit = canvas.kit;
    const Lesson& lesson = run.lesson(canvas.content);
    const Box area = box_at(Vec{48, 44} + canvas.shift, {544, 226});
    draw_panel(canvas.painter, kit, area, name_of_lesson(canvas, run.index), true);
    draw_lesson_picture(canvas, run.index, {area.left + 14, area.top + 40});
    canvas.painter.sprite(kit.atlases->atlas("lessons/props").sprite("seal"), {area.right - 40, area.bottom - 36});

    Vec at{area.left + 236, area.top + 36};
    const auto advise = [&](const char* heading, Colour tone, const std::string& words) {
        kit.font.draw(canvas.painter, kit.words(heading), at, {tone});
        at.y = draw_paragraph(canvas.painter, kit.font, words, at + Vec{0, 15}, LessonLayout::advice_room,
                              {colour::cream}) +
               10;
    };
    advise("lesson.use", colour::lime, kit.words(lesson.key("use")));
    advise("lesson.avoid", colour::red, kit.words(lesson.key("avoid")));
    advise("lesson.read_next", colour::gold, lesson.next_file);

    const bool is_last = run.index + 1 == canvas.content.lessons.size();
    const Box row = box_at({area.left + 14, area.bottom - 60}, {200, 18});
    draw_entry(canvas, row, kit.words(is_last ? "lesson.first" : "lesson.next"), 0, selected);
    draw_entry(canvas, row.moved({0, 20}), kit.words("lesson.leave"), 1, selected);
}

}  // namespace

void draw_screen(const MenuCanvas& canvas, const screens::LessonPage& page) {
    const lessons::LessonRun& run = canvas.game.lesson.value();
    if (run.is_done(canvas.content)) return draw_summary(canvas, run, page.selected);
    const Lesson::Step& step = run.current(canvas.content);
    canvas.hotspots.add(whole_picture, {});
    if (step.kind == Lesson::Step::Kind::read)
        draw_code_panel(canvas.painter, canvas.kit, step, layout_of(run, canvas.content).wide_corner);
    draw_designer_speaking(canvas, step, page.shown_for);
}

void draw_screen(const MenuCanvas& canvas, const screens::Lessons& list) {
    constexpr int row_height = 22;
    constexpr int rows = 8;
    const InterfaceKit& kit = canvas.kit;
    const Box area = box_at(Vec{96, 62} + canvas.shift, {448, 222});
    draw_panel(canvas.painter, kit, area, kit.words("lesson.list"), canvas.on_top);

    const int first = list.selected / rows * rows;  // by pages, so that the list does not run from under the mouse
    const int total = screens::Lessons::count(canvas.content);
    const Scroll page{first, std::min(rows, total - first), total};
    if (total > rows) {
        const Box bar = box_at({area.left + 218, area.top + 32}, {scroll_bar_width, rows * row_height - 2});
        draw_scroll_bar(canvas.painter, bar, page);
    }
    for (int entry = first; entry < page.end(); ++entry) {
        const auto index = static_cast<std::size_t>(entry);
        const Box row = box_at({area.left + 14, area.top + 32 + (entry - first) * row_height}, {200, row_height - 2});
        draw_entry(canvas, row, name_of_lesson(canvas, index), entry, list.selected);
        if (canvas.game.records.at(record_of_lesson(index)).is_reached)
            canvas.painter.sprite(kit.atlases->atlas("lessons/props").sprite("seal/small"),
                                  {row.right - 10, row.centre().y});
    }
    const auto chosen = static_cast<std::size_t>(list.selected);
    const Vec corner{area.right - 216, area.top + 33};
    draw_lesson_picture(canvas, chosen, corner);
    draw_paragraph(canvas.painter, kit.font, kit.words(canvas.content.lessons.at(chosen).key("about")),
                   corner + Vec{0, 98}, LessonLayout::about_room, {colour::peach});
}

}  // namespace dusk

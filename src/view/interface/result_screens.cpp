// Results, at the end of a level, and Levels, which lists the best of them.
#include <fmt/format.h>

#include "view/interface/menu_canvas.hpp"

namespace dusk {
namespace {

struct ResultRow {
    std::string_view label;
    std::string figure;
    int Points::* points = nullptr;
};

std::array<ResultRow, 4> rows_of(const InterfaceKit& kit, const Result& result) {
    const std::string secrets = kit.words(
        "ending.found", {{"found", std::to_string(result.secrets_found)}, {"total", std::to_string(result.secrets)}});
    return {{{"results.time", clock_time(result.score.ticks), &Points::time},
             {"results.wounds", std::to_string(result.score.wounds), &Points::wounds},
             {"results.parries", std::to_string(result.score.parries), &Points::parries},
             {"results.secrets", result.secrets > 0 ? secrets : "-", &Points::secrets}}};
}

std::string out_of(const InterfaceKit& kit, int points, int most) {
    return kit.words("results.points", {{"points", std::to_string(points)}, {"most", std::to_string(most)}});
}

std::string name_of_course(const MenuCanvas& canvas, const Course& course) {
    return course.boss != nullptr ? canvas.kit.name_of_boss(*course.boss) : canvas.kit.name_of_level(course.name);
}

Sprite seal_for(const MenuCanvas& canvas, const Result& result, std::string_view size = "") {
    return canvas.kit.cards().sprite(
        fmt::format("rank/{}{}", name_of(canvas.content.ranks.rank_of(result.points)), size));
}

void draw_result_row(const MenuCanvas& canvas, const screens::Results::Report& report, const ResultRow& row, Vec at) {
    const InterfaceKit& kit = canvas.kit;
    kit.font.draw(canvas.painter, kit.words(row.label), at + Vec{0, 5}, {colour::peach});
    const int end = kit.large_font.draw(canvas.painter, row.figure, at + Vec{62, 0}, {colour::gold});
    if (row.points == &Points::time) {
        kit.font.draw(canvas.painter, kit.words("results.par", {{"time", clock_time(report.par)}}), {end + 6, at.y + 7},
                      {colour::mauve});
    }
    if (!report.is_ranked) return;
    const int most = canvas.content.ranks.most.*row.points;
    const int earned = canvas.content.ranks.points_for(report.result, report.par).*row.points;
    const Box gauge = box_at(at + Vec{180, 12}, {48, 2});
    kit.font.draw(canvas.painter, out_of(kit, earned, most), {gauge.right, at.y + 1},
                  {earned == most ? colour::yellow : colour::rose, Align::right});
    canvas.painter.fill(gauge, colour::slate);
    canvas.painter.fill(box_at({gauge.left, gauge.top}, {size_of(gauge).x * earned / std::max(most, 1), 2}),
                        colour::gold);
}

void draw_rank(const MenuCanvas& canvas, const screens::Results::Report& report, Vec middle) {
    const InterfaceKit& kit = canvas.kit;
    canvas.painter.sprite(seal_for(canvas, report.result), middle);
    kit.font.draw(canvas.painter, out_of(kit, report.result.points, canvas.content.ranks.most.total()),
                  middle + Vec{0, 34}, {colour::cream, Align::centre});
    const std::optional<Result> best = report.course ? canvas.game.records.at(*report.course).best : std::nullopt;
    if (!best) return;
    const std::string words = report.is_best ? kit.words("results.new_best")
                                             : kit.words("results.best", {{"points", std::to_string(best->points)}});
    kit.font.draw(canvas.painter, words, middle + Vec{0, 48},
                  {report.is_best ? colour::yellow : colour::mauve, Align::centre});
}

void draw_course_list(const MenuCanvas& canvas, int selected, Box area) {
    constexpr int row_height = 22;
    const int count = screens::Levels::count(canvas.content);
    const int room = size_of(area).y / row_height;
    const int first = selected / room * room;  // by pages, so that the list does not run from under the mouse
    for (int entry = first; entry < std::min(first + room, count); ++entry) {
        const auto index = static_cast<std::size_t>(entry);
        const Course& course = canvas.content.courses.at(index);
        const bool is_open = screens::is_open(canvas.game.records, index);
        const int top = area.top + (entry - first) * row_height;
        const Box row{area.left + (course.boss != nullptr ? 14 : 0), top, area.right, top + row_height - 2};
        draw_entry(canvas, row, is_open ? name_of_course(canvas, course) : canvas.kit.words("replay.unknown"), entry,
                   selected, !is_open);
        if (const std::optional<Result>& best = canvas.game.records.at(index).best)
            canvas.painter.sprite(seal_for(canvas, *best, "/small"), {row.right - 12, row.centre().y});
    }
}

void draw_course(const MenuCanvas& canvas, std::size_t index, Vec corner) {
    const InterfaceKit& kit = canvas.kit;
    const Course& course = canvas.content.courses.at(index);
    const bool is_open = screens::is_open(canvas.game.records, index);
    const Box picture = box_at(corner, {200, 112});
    canvas.painter.fill(inset(picture, -1), colour::wood[3]);
    canvas.painter.fill(picture, colour::night);
    const std::string tag = (course.boss != nullptr ? "boss/" : "level/") + course.name;
    canvas.painter.shade(is_open ? Painter::unshaded : colour::dusk[3]);
    if (kit.cards().has(tag)) canvas.painter.sprite(kit.cards().sprite(tag), corner);
    canvas.painter.shade();

    Vec at{picture.left, picture.bottom + 12};
    const std::optional<Result>& best = canvas.game.records.at(index).best;
    if (!best) {
        const std::string why = is_open ? kit.words("replay.no_result") : kit.explain(Reason::not_reached);
        draw_paragraph(canvas.painter, kit.font, why, {picture.centre().x, at.y + 18}, 200,
                       {colour::mauve, Align::centre});
        return;
    }
    canvas.painter.sprite(seal_for(canvas, *best), {picture.right - 30, at.y + 24});
    for (const ResultRow& row : rows_of(kit, *best)) {
        kit.font.draw(canvas.painter, kit.words(row.label), at, {colour::peach});
        kit.font.draw(canvas.painter, row.figure, at + Vec{120, 0}, {colour::gold, Align::right});
        at.y += 14;
    }
}

}  // namespace

void draw_screen(const MenuCanvas& canvas, const screens::Results& results) {
    const InterfaceKit& kit = canvas.kit;
    const screens::Results::Report& report = results.report;
    const Box area = box_at(Vec{136, 60} + canvas.shift, {368, 150});
    canvas.hotspots.add(whole_picture, {});
    draw_panel(canvas.painter, kit, area,
               report.course ? name_of_course(canvas, canvas.content.courses.at(*report.course))
                             : kit.name_of_level(canvas.world.level(canvas.content).name),
               true);

    Vec at{area.left + 20, area.top + 36};
    int due = 0;
    for (const ResultRow& row : rows_of(kit, report.result)) {
        due += screens::Results::row_ticks;
        if (results.shown_for < due) return;
        draw_result_row(canvas, report, row, at - Vec{still_to_slide(8, results.shown_for - due, 8), 0});
        at.y += 26;
    }
    if (results.shown_for < screens::Results::stamp_at) return;
    const Vec seal{area.right - 60, area.top + 66};
    if (report.is_ranked) return draw_rank(canvas, report, seal);
    draw_paragraph(canvas.painter, kit.font, kit.words("results.unranked"), seal, 90, {colour::mauve, Align::centre});
}

void draw_screen(const MenuCanvas& canvas, const screens::Levels& levels) {
    const Box area = box_at(Vec{96, 62} + canvas.shift, {448, 230});
    draw_panel(canvas.painter, canvas.kit, area, canvas.kit.words("replay.title"), canvas.on_top);
    draw_course_list(canvas, levels.selected, {area.left + 14, area.top + 32, area.left + 214, area.bottom - 14});
    draw_course(canvas, static_cast<std::size_t>(levels.selected), {area.right - 216, area.top + 33});
}

}  // namespace dusk

#include "view/lessons/code_panel.hpp"

#include <cctype>

#include "view/lessons/lesson_layout.hpp"

namespace dusk {
namespace {

constexpr int code_row = 11;
constexpr int code_top = 26;

constexpr auto keywords = std::to_array<std::string_view>({"if", "else", "return", "switch", "case", "default", "break",
                                                           "struct", "enum", "using", "static", "constexpr", "const",
                                                           "inline", "void", "bool", "int", "true", "false"});

bool is_in_a_name(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_'; }

/// A comment, a name or one sign.
std::string_view first_token(std::string_view code) {
    if (code.starts_with("//")) return code;
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(code, is_in_a_name) - code.begin());
    return code.substr(0, std::max<std::size_t>(length, 1));
}

Colour colour_of_token(std::string_view token, bool is_marked) {
    if (token.starts_with("//")) return is_marked ? colour::peach : colour::mauve;
    if (is_marked) return colour::white;
    if (std::ranges::count(keywords, token) > 0) return colour::steel[3];
    return std::isupper(static_cast<unsigned char>(token.front())) != 0 ? colour::gold : colour::dusk[12];
}

void draw_code(Painter& painter, const Font& font, const Lesson::SourceLine& line, Vec at) {
    for (std::string_view rest = line.text; !rest.empty();) {
        const std::string_view token = first_token(rest);
        font.draw(painter, token, at, {.colour = colour_of_token(token, line.is_marked), .shadow = std::nullopt});
        at.x += width_of_code(font, token);
        rest.remove_prefix(token.size());
    }
}

}  // namespace

// A width leaves out the gap after its last letter.
int width_of_code(const Font& font, std::string_view line) {
    return font.width(std::string(line) + ".") - font.width(".");
}

void draw_version_panel(Painter& painter, const InterfaceKit& kit, const Lesson::Step& step, Box area) {
    painter.nine_slice(kit.art.sprite("speech"), area, 4);
    const std::string label = kit.words(step.is_flawed() ? "lesson.flawed" : "lesson.cured");
    const Box badge = box_at({area.left + 7, area.top + 5}, {kit.font.width(label) + 12, 15});
    painter.fill(badge, step.is_flawed() ? colour::cinnabar[2] : colour::jade[3]);
    kit.font.draw(painter, label, {badge.centre().x, badge.top + 4}, {colour::white, Align::centre, std::nullopt});
    kit.font.draw(painter, "src/lessons/" + step.version + ".hpp", {area.right - 9, badge.top + 4},
                  {colour::mauve, Align::right});
}

void draw_code_panel(Painter& painter, const InterfaceKit& kit, const Lesson::Step& step, Vec corner) {
    const Box area =
        box_at(corner, {LessonLayout::wide, code_top + static_cast<int>(step.lines.size()) * code_row + 5});
    draw_version_panel(painter, kit, step, area);
    Vec at{area.left + 28, area.top + code_top};
    for (const Lesson::SourceLine& line : step.lines) {
        if (line.is_marked)
            painter.fill({area.left + 4, at.y - 2, area.right - 4, at.y - 2 + code_row},
                         step.is_flawed() ? colour::cinnabar[1] : colour::jade[2]);
        if (line.number > 0) {
            kit.font.draw(painter, std::to_string(line.number), at - Vec{8, 0},
                          {line.is_marked ? colour::peach : colour::dusk[6], Align::right, std::nullopt});
        }
        draw_code(painter, kit.font, line.number > 0 ? line : Lesson::SourceLine{.text = "    // ..."}, at);
        at.y += code_row;
    }
}

}  // namespace dusk

#include "view/interface/text_warnings.hpp"

#include <fmt/format.h>

#include <set>

#include "content/utf8.hpp"
#include "content/warning.hpp"
#include "game/content.hpp"
#include "view/interface/notices.hpp"
#include "view/interface/prompt.hpp"
#include "view/lessons/lesson_layout.hpp"

namespace dusk {
namespace {

/// The room that the tightest screen has for the texts whose keys start and end like this.
struct TextRoom {
    std::string_view start;
    std::string_view end;
    int width = 0;  // in px
    std::size_t lines = 1;
};

constexpr int answer_room = speech_room - 24;

// One line for each place: the key's start, its end, px, and lines if more than one. The first that matches counts.
constexpr auto text_rooms = std::to_array<TextRoom>({
    {"items.", ".name", 108},
    {"items.", ".description", 198, 5},
    {"reasons.", "", 100, 5},
    {"title.inspector", "", 400},
    {"title.save", "", 230},
    {"title.", "", 96},
    {"pause.", "_progress", 206},
    {"pause.", "", 104},
    {"buttons.", "", 100},
    {"hints.", "", 150},
    {"confirm.question", "", 210},
    {"confirm.", "", 112},
    {"options.on", "", 28},
    {"options.off", "", 28},
    {"options.", "", 125},
    {"about.", "", 260, 2},
    {"rebind.", "", 240},
    {"capture.", "", 250},
    {"bag.empty", "", 198, 5},
    {"bag.", "", 120},
    {"actions.", "", 90},
    {"craft.", "", 100},
    {"hud.", "", 200},
    {"talks.", "", speech_room, 3},
    {"speakers.", "", 150},
    {"captions.", "", 400},
    {"bosses.", ".about", 260},
    {"bosses.", "", 150},
    {"prompts.", "", 400},
    {"results.unranked", "", 90, 4},
    {"results.", "", 58},
    {"replay.about", "", 300},
    {"replay.", "", 150},
    {"epilogue.", "", epilogue_room, 2},
    {"ending.epilogue", "", epilogue_room, 2},
    {"ending.leave", "", 600},
    {"ending.", "", 88},
    {"lesson.note", "", 300},
    {"lesson.found", "", LessonLayout::goal_room},
    {"lesson.combinations", "", LessonLayout::narrow - 16},
    {"lesson.", "", 170},
    {"lessons.", ".title", 150},
    {"lessons.", ".about", LessonLayout::about_room, 5},
    {"lessons.", ".use", LessonLayout::advice_room, 3},
    {"lessons.", ".avoid", LessonLayout::advice_room, 3},
    {"lessons.", "", LessonLayout::designer_room, 3},
    {"inspector.buttons", "", 40},
    {"inspector.role.", "", 48},
    {"inspector.keys.", "", 80},
    {"inspector.picked.hint", "", 300},
    {"inspector.", "", 140},
    {"language.name", "", 100},
    {"keys.", "", 64},
    {"pad.", "", 64},
    {"playstation.", "", 64},
    {"", "", 600, 4},
});

/// The first character that would be drawn as the fonts' stand-in, or nothing.
std::string first_undrawable(const Font& font, std::string_view text) {
    while (!text.empty()) {
        const std::string_view from = text;
        const char32_t character = take_character(text);
        if (character == '\n' || font.can_draw(character)) continue;
        const auto number = static_cast<std::uint32_t>(character);
        if (number < 0x80) return fmt::format("the control character {:#04x}", number);
        return fmt::format("'{}' (U+{:04X})", from.substr(0, from.size() - text.size()), number);
    }
    return "";
}

/// What fills a blank is not known here, so two digits stand for it.
std::string with_blanks_filled(std::string_view text) {
    std::string filled;
    for (auto open = text.find('{'); text.find('}', open) != std::string_view::npos; open = text.find('{')) {
        filled.append(text.substr(0, open)).append("00");
        text.remove_prefix(text.find('}', open) + 1);
    }
    return filled.append(text);
}

// Each of these says what is wrong, or gives nothing.

std::string sign_problem(const InterfaceKit& kit, std::string_view text) {
    const Prompt prompt(kit, text, sign_room);
    if (prompt.size().x > largest_sign.x || prompt.size().y > largest_sign.y) {
        return fmt::format("does not fit on a sign: it is {}x{} px, and there is room for {}x{}; shorten it",
                           prompt.size().x, prompt.size().y, largest_sign.x, largest_sign.y);
    }
    for (const Prompt::Piece& piece : prompt.pieces()) {
        if (piece.is_key || !piece.text.starts_with('{')) continue;
        return fmt::format("has '{:.60}', which names no button and is drawn as it stands", piece.text);
    }
    return "";
}

std::string line_problem(const Font& font, std::string_view text, int room) {
    if (text.find('\n') != std::string_view::npos) return "does not fit: there is room for one line; join its lines";
    if (font.width(text) <= room) return "";
    return fmt::format("does not fit: it is {} px wide, and there is room for {}; shorten it", font.width(text), room);
}

std::string goal_problem(const InterfaceKit& kit, std::string_view text) {
    const Vec size = Prompt(kit, text, 2 * picture_width).size();
    if (size.x <= LessonLayout::goal_room && text.find('\n') == std::string_view::npos) return "";
    return fmt::format("does not fit: a goal has room for one line of {} px; shorten it", LessonLayout::goal_room);
}

std::string fit_problem(const InterfaceKit& kit, std::string_view key, std::string_view text) {
    if (key.starts_with("levels.") || key == "ending.title" || key == "language.subtitle") {
        return line_problem(kit.large_font, text, size_of(kit.art.sprite("brush_stroke").bounds()).x);
    }
    const TextRoom& room = *std::ranges::find_if(
        text_rooms, [&](const TextRoom& each) { return key.starts_with(each.start) && key.ends_with(each.end); });
    const std::string filled = with_blanks_filled(text);
    if (room.lines == 1) return line_problem(kit.font, filled, room.width);
    if (kit.font.wrap(filled, room.width).size() <= room.lines) return "";
    return fmt::format("does not fit: there is room for {} lines of {} px; shorten it", room.lines, room.width);
}

}  // namespace

std::vector<std::string> text_warnings(const InterfaceKit& kit, const Content& content) {
    constexpr std::size_t longest_measured = 4000;  // far more than fits anywhere
    std::set<std::string_view> on_signs;
    for (const Level& level : content.levels) {
        for (const Sign& sign : level.signs) on_signs.insert(sign.text);
    }
    std::set<std::string_view> answers;
    for (const Talk& talk : content.story.talks) {
        for (const Line& line : talk.lines) {
            for (const Line::Choice& choice : line.choices) answers.insert(choice.text);
        }
    }
    std::set<std::string_view> goals;
    for (const Lesson& lesson : content.lessons) {
        for (const Lesson::Step& step : lesson.steps) {
            for (const Lesson::Goal& goal : step.goals) goals.insert(goal.text);
        }
    }
    const char* remedy = PackagedFont::is_installed() ? "no font has it" : "install the package xfonts-wqy";
    std::vector<std::string> found;
    kit.text.for_each([&](std::string_view key, std::string_view text, const std::filesystem::path& file, int line) {
        if (key == "window.title") return;  // the desktop draws it
        const auto warn = [&](const std::string& problem) {
            if (!problem.empty())
                found.push_back(warning_at(file, line, fmt::format("the text '{:.60}' {}", key, problem)));
        };
        if (const std::string character = first_undrawable(kit.font, text); !character.empty()) {
            warn(fmt::format("has {}, which cannot be drawn; {}", character, remedy));
        }
        text = text.substr(0, longest_measured);
        if (goals.contains(key)) return warn(goal_problem(kit, text));
        if (answers.contains(key)) return warn(line_problem(kit.font, text, answer_room));
        warn(key.starts_with("signs.") || on_signs.contains(key) ? sign_problem(kit, text)
                                                                 : fit_problem(kit, key, text));
    });
    return found;
}

}  // namespace dusk

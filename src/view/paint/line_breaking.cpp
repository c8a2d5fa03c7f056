#include "view/paint/line_breaking.hpp"

#include <algorithm>

#include "content/utf8.hpp"

namespace dusk {
namespace {

constexpr std::u32string_view closing_punctuation = U"，。、；：！？）】》〉」』〕］｝”’…—～·％,.;:!?)]%";
constexpr std::u32string_view opening_punctuation = U"（【《〈「『〔［｛“‘([";

bool is_one_of(std::u32string_view set, char32_t character) { return set.find(character) != std::u32string_view::npos; }

bool can_break_between(char32_t before, bool has_space, char32_t after) {
    // After a space, a dot starts a word of its own, such as ".tmx".
    if (has_space && !is_wide(before) && !is_wide(after)) return true;
    if (is_one_of(opening_punctuation, before) || is_one_of(closing_punctuation, after)) return false;
    return has_space || is_wide(before) || is_wide(after);
}

/// Where the run of characters that must stay together ends, if it starts at `start` or after the spaces there.
std::size_t end_of_run(std::string_view paragraph, std::size_t start) {
    std::string_view rest = paragraph.substr(start);
    std::size_t end = start;
    char32_t before = 0;
    bool has_space = false;
    while (!rest.empty()) {
        const char32_t character = take_character(rest);
        if (character != ' ') {
            if (before != 0 && can_break_between(before, has_space, character)) return end;
            before = character;
            end = paragraph.size() - rest.size();
        }
        has_space = character == ' ';
    }
    return before != 0 ? end : paragraph.size();
}

std::string_view take_line(std::string_view& paragraph, int room, const Measure& width_of) {
    std::size_t end = end_of_run(paragraph, 0);
    while (end < paragraph.size()) {
        const std::size_t further = end_of_run(paragraph, end);
        if (width_of(paragraph.substr(0, further)) > room) break;
        end = further;
    }
    const std::string_view line = paragraph.substr(0, end);
    paragraph.remove_prefix(std::min(paragraph.find_first_not_of(' ', end), paragraph.size()));
    return line;
}

}  // namespace

std::vector<std::string_view> break_lines(std::string_view text, int room, const Measure& width_of) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view paragraph = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
        lines.push_back(take_line(paragraph, room, width_of));
        while (!paragraph.empty()) lines.push_back(take_line(paragraph, room, width_of));
    }
    return lines;
}

}  // namespace dusk

#include "view/story/story_check.hpp"

#include <fmt/format.h>

#include "content/file_error.hpp"
#include "content/warning.hpp"

namespace dusk {
namespace {

constexpr int longest_talk = 30;  // seconds
constexpr int letters_a_second = 15;
constexpr int ticks_to_turn_a_line = ticks_per_second / 4;

int ticks_to_read(const Line& line, const Text& text) {
    if (line.kind == Line::Kind::entrance) return Line::entrance_ticks;
    std::size_t letters = line.kind == Line::Kind::speech ? text[line.text].size() : 0;
    for (const Line::Choice& choice : line.choices) letters += text[choice.text].size();
    return ticks_to_turn_a_line + static_cast<int>(letters) * ticks_per_second / letters_a_second;
}

void require_tag(const Atlas& atlas, const std::string& tag, const Talk& talk) {
    if (atlas.has(tag)) return;
    throw FileError(talk.file, talk.line,
                    fmt::format("the talk '{}' needs the tag '{}' in {}; correct the name, or draw it", talk.name, tag,
                                atlas.file().filename().string()));
}

}  // namespace

void check_story_pictures(const Story& story, Atlases& atlases) {
    const Atlas& portraits = atlases.atlas("story/portraits");
    const Atlas& people = atlases.atlas("story/people");
    for (const Talk& talk : story.talks) {
        for (const Line& line : talk.lines) {
            if (line.kind != Line::Kind::entrance) require_tag(portraits, line.speaker + "/" + line.mood, talk);
        }
        if (talk.person.empty()) continue;
        for (const char* pose : {"/idle", "/talk"}) require_tag(people, talk.person + pose, talk);
        if (talk.leaves) require_tag(people, talk.person + "/leave", talk);
    }
    const Atlas& cards = atlases.atlas("story/cards");
    for (const char* tag : {"stroke", "more"}) cards.animation(tag);
    for (const std::string_view rank : rank_names) {
        for (const char* size : {"", "/small"}) cards.animation(fmt::format("rank/{}{}", rank, size));
    }
}

// Of the lines that depend on the answers to one choice, only those of one answer are said.
int seconds_to_read(const Talk& talk, const Text& text) {
    const auto ticks_after = [&](std::size_t answer) {
        int ticks = 0;
        for (const Line& line : talk.lines) ticks += line.needs == answer ? ticks_to_read(line, text) : 0;
        return ticks;
    };
    int ticks = 0;
    Answers asked_here;
    for (const Line& line : talk.lines) {
        if (!line.needs || !asked_here.test(*line.needs)) ticks += ticks_to_read(line, text);
        int longest_reply = 0;
        for (const Line::Choice& choice : line.choices) {
            asked_here.set(choice.answer);
            longest_reply = std::max(longest_reply, ticks_after(choice.answer));
        }
        ticks += longest_reply;
    }
    return ceil_div(ticks, ticks_per_second);
}

std::vector<std::string> story_warnings(const Story& story, const Text& text) {
    std::vector<std::string> found;
    for (const Talk& talk : story.talks) {
        const int seconds = seconds_to_read(talk, text);
        if (seconds <= longest_talk) continue;
        found.push_back(warning_at(talk.file, talk.line,
                                   fmt::format("the talk '{}' takes {} seconds to read; keep it within {}", talk.name,
                                               seconds, longest_talk)));
    }
    return found;
}

}  // namespace dusk

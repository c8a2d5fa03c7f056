#include "content/story_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "content/suggest.hpp"
#include "content/toml_file.hpp"

namespace dusk {
namespace {

constexpr int most_lines = 64;
constexpr int most_choices = 3;
constexpr std::array<std::string_view, 3> start_names{"arrival", "fight", "victory"};

class StoryReader {
public:
    StoryReader(TomlFile& file, const Text& text) : file_(file), text_(text) {}

    Story read() {
        story_.hero = file_.text("hero");
        // Answers come first, since a line may depend on one from any talk.
        for (const std::string& name : file_.names_in("talks")) list_answers("talks." + name);
        for (const std::string& name : file_.names_in("talks")) story_.talks.push_back(read_talk(name));
        read_list(file_, "epilogue", most_lines, [&](const std::string& key) {
            story_.epilogue.push_back({.text = read_words(key + ".says", "epilogue"), .needs = read_condition(key)});
        });
        file_.reject_unread_keys();
        return std::move(story_);
    }

private:
    void list_answers(const std::string& talk) {
        read_list(file_, talk + ".lines", most_lines, [&](const std::string& line) {
            if (!file_.has(line + ".answers")) return;
            read_list(file_, line + ".answers", most_choices, [&](const std::string& key) {
                const std::string name = file_.text(key);
                if (story_.find_answer(name))
                    file_.fail(key, fmt::format("repeats '{:.60}'; each answer needs its own name", name));
                if (story_.answers.size() == max_answers)
                    file_.fail(key, fmt::format("is one too many; a story has {} answers at most", max_answers));
                story_.answers.push_back(name);
            });
        });
    }

    Talk read_talk(const std::string& name) {
        const std::string table = "talks." + name;
        Talk talk{.name = name, .file = file_.file_of(table).string(), .line = file_.line_of(table)};
        if (file_.has(table + ".starts")) talk.start = read_start(table + ".starts");
        if (file_.has(table + ".person")) talk.person = file_.text(table + ".person");
        if (file_.has(table + ".leaves")) talk.leaves = file_.flag(table + ".leaves");
        read_list(file_, table + ".lines", most_lines,
                  [&](const std::string& key) { talk.lines.push_back(read_line(key, talk)); });
        if (talk.lines.empty()) file_.fail(table + ".lines", "is empty; a talk needs a line");
        if (talk.lines.front().needs)
            file_.fail(table + ".lines.0.if", "is on the first line, which is always said; remove it");
        return talk;
    }

    Talk::Start read_start(const std::string& key) {
        const std::string name = file_.text(key);
        const auto found = std::ranges::find(start_names, name) - start_names.begin();
        if (found == std::ssize(start_names))
            file_.fail(key, fmt::format("is '{:.60}'; choose from {}", name, fmt::join(start_names, ", ")));
        return static_cast<Talk::Start>(found);
    }

    Line read_line(const std::string& key, const Talk& talk) {
        const std::string table = "talks." + talk.name;
        Line line{.needs = read_condition(key)};
        if (file_.has(key + ".entrance") && file_.flag(key + ".entrance")) {
            if (talk.start != Talk::Start::fight)
                file_.fail(key + ".entrance", "needs a boss; give the talk starts = \"fight\"");
            line.kind = Line::Kind::entrance;
            return line;
        }
        line.mood = file_.has(key + ".mood") ? file_.text(key + ".mood") : "calm";
        if (!file_.has(key + ".answers")) {
            line.speaker = read_speaker(key + ".by");
            line.text = read_words(key + ".says", table);
            return line;
        }
        line.kind = Line::Kind::choice;
        line.speaker = story_.hero;
        read_list(file_, key + ".answers", most_choices, [&](const std::string& answer) {
            line.choices.push_back({story_.find_answer(file_.text(answer)).value(), read_words(answer, table)});
        });
        if (line.choices.size() < 2) file_.fail(key + ".answers", "should list two or three answers");
        return line;
    }

    std::string read_speaker(const std::string& key) {
        read_words(key, "speakers");
        return file_.text(key);
    }

    /// The key, in this table of the text files, that the value names.
    std::string read_words(const std::string& key, const std::string& table) {
        std::string words = table + "." + file_.text(key);
        if (!text_.has(words))
            file_.fail(key, fmt::format("needs the text '{:.100}'; add it to data/text/story.toml", words));
        return words;
    }

    std::optional<std::size_t> read_condition(const std::string& line) {
        const std::string key = line + ".if";
        if (!file_.has(key)) return std::nullopt;
        const std::string name = file_.text(key);
        if (const auto answer = story_.find_answer(name)) return answer;
        file_.fail(key, fmt::format("is '{:.60}', which is no answer{}", name, did_you_mean(name, story_.answers)));
    }

    TomlFile& file_;
    const Text& text_;
    Story story_;
};

}  // namespace

Story read_story(TomlFile file, const Text& text) { return StoryReader(file, text).read(); }

}  // namespace dusk

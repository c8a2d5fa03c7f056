#include "content/lessons_file.hpp"

#include <fmt/format.h>

#include <sstream>

#include "content/condition_text.hpp"
#include "content/data_files.hpp"
#include "content/words.hpp"
#include "game/names_of.hpp"
#include "lessons/fields.hpp"
#include "lessons/version.hpp"
#include "lessons/yard.hpp"

namespace dusk {
namespace {

constexpr int most_steps = 32;
constexpr int most_in_a_list = 16;
constexpr std::size_t most_lines_shown = 18;

Domain domain_of_goal_field(const std::string& name) {
    return lessons::all_fields()[choose(name, names_of(lessons::all_fields()), "field")].domain();
}

class LessonReader {
public:
    LessonReader(TomlFile& file, const Items& items, const Text& text) : file_(file), items_(items), text_(text) {}

    Lesson read(const std::string& name_key) {
        lesson_ = {.name = file_.text(name_key)};
        if (lesson_.name != lower_case(lesson_.name) || split(lesson_.name, " \t#./").size() != 1)
            file_.fail(name_key, "should be one word in lower case");
        const std::string table = "lessons." + lesson_.name;
        for (const char* own : {"title", "about", "use", "avoid"}) require_text(name_key, lesson_.key(own));
        lesson_.next_file = file_.text(table + ".next_file");
        read_list(file_, table + ".steps", most_steps,
                  [&](const std::string& key) { lesson_.steps.push_back(read_step(key)); });
        if (std::ranges::all_of(lesson_.steps, &Lesson::Step::is_page))
            file_.fail(table + ".steps", "has nothing to play; add a step with `play`");
        lesson_.steps.push_back({.kind = Lesson::Step::Kind::summary});
        return std::move(lesson_);
    }

private:
    using Step = Lesson::Step;

    Step read_step(const std::string& key) {
        if (file_.has(key + ".play")) return read_play(key);
        Step step{.kind = Step::Kind::say, .text = read_words(key + ".says"), .mood = "calm"};
        if (file_.has(key + ".mood")) step.mood = Lesson::moods.at(read_choice(key + ".mood", Lesson::moods, "mood"));
        if (!file_.has(key + ".read")) return step;
        step.kind = Step::Kind::read;
        step.version = read_version(key + ".read");
        step.lines = read_excerpt(key, lessons::source_of(step.version));
        return step;
    }

    Step read_play(const std::string& key) {
        Step step{.kind = Step::Kind::play, .version = read_version(key + ".play"), .start = read_x(key + ".start")};
        read_list(file_, key + ".buttons", most_in_a_list, [&](const std::string& button) {
            step.buttons.add(all_buttons.at(read_choice(button, button_names, "button")));
        });
        read_optional_list(key + ".props", Lesson::Prop::most, [&](const std::string& prop) {
            const std::size_t kind = read_choice(prop + ".0", Lesson::Prop::names, "prop");
            step.props.push_back({static_cast<Lesson::Prop::Kind>(kind), read_x(prop + ".1")});
        });
        read_optional_list(key + ".items", lessons::PouchData::slots - 1,
                           [&](const std::string& item) { step.items.push_back(read_item_id(file_, item, items_)); });
        read_list(file_, key + ".goals", Lesson::Goal::most,
                  [&](const std::string& goal) { step.goals.push_back(read_goal(goal)); });
        if (step.goals.empty()) file_.fail(key + ".goals", "is empty; a step that is played needs a goal");
        return step;
    }

    Lesson::Goal read_goal(const std::string& key) {
        Lesson::Goal goal{.text = read_words(key + ".says")};
        if (file_.has(key + ".ticks")) goal.ticks = file_.whole(key + ".ticks", 1, 10 * ticks_per_second);
        read_list(file_, key + ".when", most_in_a_list, [&](const std::string& condition) {
            goal.conditions.push_back(
                blaming(condition, [&] { return parse_condition(file_.text(condition), domain_of_goal_field); }));
        });
        if (goal.conditions.empty()) file_.fail(key + ".when", "is empty; a goal needs a condition");
        return goal;
    }

    /// Lines are found by what they say, not by number, so an edit to the source cannot make a lesson show wrong ones.
    std::vector<Lesson::SourceLine> read_excerpt(const std::string& key, std::string_view source) {
        std::vector<Lesson::SourceLine> all;
        std::istringstream stream{std::string(source)};
        for (std::string line; std::getline(stream, line);) all.push_back({static_cast<int>(all.size()) + 1, line});

        std::vector<Lesson::SourceLine> shown;
        auto next = all.begin();
        read_list(file_, key + ".parts", most_in_a_list, [&](const std::string& part) {
            const auto first = find_line(next, all.end(), part + ".0");
            if (!shown.empty() && first != next) shown.push_back({});
            next = find_line(first, all.end(), part + ".1") + 1;
            shown.insert(shown.end(), first, next);
        });
        if (shown.size() > most_lines_shown)
            file_.fail(key + ".parts",
                       fmt::format("has {} lines, and there is room for {}", shown.size(), most_lines_shown));
        next = shown.begin();
        read_list(file_, key + ".marks", most_in_a_list, [&](const std::string& mark) {
            next = find_line(next, shown.end(), mark);
            next++->is_marked = true;
        });
        return shown;
    }

    using LineAt = std::vector<Lesson::SourceLine>::iterator;
    LineAt find_line(LineAt from, LineAt end, const std::string& key) {
        const std::string wanted = file_.text(key);
        const auto found =
            std::find_if(from, end, [&](const auto& line) { return line.text.find(wanted) != std::string::npos; });
        if (found == end) file_.fail(key, fmt::format("is '{:.60}', which no further line of that source has", wanted));
        return found;
    }

    int read_x(const std::string& key) { return file_.whole(key, lessons::Yard::left_end, lessons::Yard::right_end); }

    std::string read_version(const std::string& key) {
        const Names names = lessons::version_names();
        return names.at(read_choice(key, names, "version"));
    }

    std::string read_words(const std::string& key) { return require_text(key, lesson_.key(file_.text(key))); }

    std::string require_text(const std::string& key, std::string words) {
        if (!text_.has(words))
            file_.fail(key, fmt::format("needs the text '{:.100}'; add it to data/text/lessons.toml", words));
        return words;
    }

    template <class Choices>
    std::size_t read_choice(const std::string& key, const Choices& choices, std::string_view what) {
        return blaming(key, [&] { return choose(file_.text(key), choices, what); });
    }

    template <class Read>
    void read_optional_list(const std::string& key, int most, Read read) {
        if (file_.has(key)) read_list(file_, key, most, read);
    }

    template <class Work>
    std::invoke_result_t<Work> blaming(const std::string& key, Work work) {
        try {
            return work();
        } catch (const LineError& error) {
            file_.fail(key, fmt::format("is wrong: {}", error.what()));
        }
    }

    TomlFile& file_;
    const Items& items_;
    const Text& text_;
    Lesson lesson_;
};

}  // namespace

std::vector<Lesson> read_lessons(TomlFile file, const Items& items, const Text& text) {
    std::vector<Lesson> all;
    read_list(file, "order", max_lessons, [&](const std::string& key) {
        if (std::ranges::count(all, file.text(key), &Lesson::name) > 0)
            file.fail(key, "repeats a lesson; list each once");
        all.push_back(LessonReader(file, items, text).read(key));
    });
    if (all.empty()) file.fail("order", "is empty; list a lesson");
    for (const std::string& name : file.names_in("lessons")) {
        if (std::ranges::count(all, name, &Lesson::name) == 0)
            file.fail("lessons." + name, "is not in `order`; add it there");
    }
    file.reject_unread_keys();
    return all;
}

}  // namespace dusk

#include "content/lessons_file.hpp"

#include <gmock/gmock.h>

#include "content/file_error.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

constexpr std::string_view one_lesson = R"(order = ["enum"]
[lessons.enum]
next_file = "src/game/hero/action.cpp"
[[lessons.enum.steps]]
play = "flawed/enum"
buttons = ["defend"]
start = 200
props = [["post", 300]]
goals = [{ says = "block", when = ["lesson.shield = true"], ticks = 5 }]
[[lessons.enum.steps]]
read = "flawed/enum"
says = "cure"
mood = "eager"
parts = [["enum State", "enum State"], ["// No shooting", "her.fire"]]
marks = ["state != defend"]
)";

std::vector<Lesson> lessons_with(std::string_view old = "order", std::string_view fresh = "order") {
    std::string text(one_lesson);
    text.replace(text.find(old), old.size(), fresh);
    return read_lessons(TomlFile("lessons.toml", text), shipped().content.items, shipped().text);
}

TEST(LessonsFile, AnExcerptHasItsNumbersItsGapAndItsMark) {
    const std::vector<Lesson::SourceLine> lines = lessons_with().at(0).steps.at(1).lines;
    ASSERT_EQ(lines.size(), 5U);
    EXPECT_EQ(lines[0].number, 7);
    EXPECT_EQ(lines[1].number, 0);
    EXPECT_THAT(lines[3].text, testing::HasSubstr("state != defend || state != hurt"));
    EXPECT_EQ(std::ranges::find(lines, true, &Lesson::SourceLine::is_marked), lines.begin() + 3);
}

TEST(LessonsFile, EachSlipIsNamedWithItsLine) {
    struct Slip {
        const char* old;
        const char* fresh;
        int line;
        const char* cause;
    };
    for (const auto& [old, fresh, line, cause] : std::to_array<Slip>({
             {R"(["enum"])", R"(["enum", "enum"])", 1, "repeats a lesson"},
             {R"(["enum"])", R"(["nothing"])", 1, "needs the text 'lessons.nothing.title'"},
             {R"(["enum"])", "[]", 1, "list a lesson"},
             {"flawed/enum", "flawed/enums", 5, "there is no version 'flawed/enums'"},
             {R"("defend")", R"("shield")", 6, "there is no button 'shield'"},
             {"200", "5", 7, "96"},
             {"post", "pole", 8, "there is no prop 'pole'"},
             {"lesson.shield", "hero.health", 9, "there is no field 'hero.health'"},
             {"= true", "= yes", 9, "there is no lesson.shield 'yes'"},
             {R"(["lesson.shield = true"])", "[]", 9, "a goal needs a condition"},
             {"ticks", "tick", 9, "tick"},
             {R"("block")", R"("parry")", 9, "needs the text 'lessons.enum.parry'"},
             {"eager", "cross", 13, "there is no mood 'cross'"},
             {"her.fire", "her.shoot", 14, "no further line of that source"},
             {R"("enum State"], )", R"("case hurt"], )", 14, "there is room for 18"},
             {"state != defend", "int timer", 15, "no further line of that source"},
         })) {
        const auto read = [from = old, to = fresh] { lessons_with(from, to); };
        EXPECT_THAT(read,
                    testing::ThrowsMessage<FileError>(testing::AllOf(
                        testing::StartsWith("lessons.toml:" + std::to_string(line) + ":"), testing::HasSubstr(cause))));
    }
}

}  // namespace
}  // namespace dusk

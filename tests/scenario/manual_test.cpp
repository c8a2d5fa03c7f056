// Keeps the manual's quotations and references true.
#include <gmock/gmock.h>

#include "content/text_file.hpp"
#include "content/words.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

// A block of code that opens with "// PATH" quotes that file, line for line, up to each "// ...".
std::vector<std::string> true_quotations_in(const char* page) {
    std::string source;
    std::vector<std::string> quoted;
    for (const std::string& line : split(read_text_file(project_root() / "docs" / page), "\n")) {
        if (line.starts_with("// src/") || line.starts_with("// tests/")) {
            source = read_text_file(project_root() / line.substr(3));
        } else if (line.starts_with("```")) {
            source.clear();
        } else if (!source.empty() && line != "// ...") {
            EXPECT_NE(source.find(line), std::string::npos) << page << ": " << line;
            quoted.push_back(line);
        }
    }
    return quoted;
}

TEST(Manual, QuotesTheCodeAsItIs) {
    EXPECT_GT(true_quotations_in("fsm.md").size(), 30U);
    EXPECT_GT(true_quotations_in("patterns.md").size(), 30U);
    EXPECT_EQ(true_quotations_in("zh/patterns.md"), true_quotations_in("patterns.md"));
    EXPECT_GT(true_quotations_in("zh/README.md").size(), 3U);
}

TEST(Manual, BothPagesOfPatternsSendTheReaderToEachLessonInOrder) {
    for (const char* page : {"patterns.md", "zh/patterns.md"}) {
        const std::string text = read_text_file(project_root() / "docs" / page);
        std::size_t at = 0;
        for (const Lesson& lesson : shipped().content.lessons) {
            at = text.find("./run --lesson " + lesson.name, at);
            ASSERT_NE(at, std::string::npos) << page << ": " << lesson.name;
        }
    }
}

TEST(Manual, EveryRuleHasAScenarioOfItsName) {
    int rules = 0;
    for (const std::string& line : split(read_text_file(project_root() / "docs" / "rules.md"), "\n")) {
        const std::string name(line.starts_with('|') ? trimmed(split(line, "|").front()) : "");
        if (name.find('_') == std::string::npos || name.find_first_of(" `") != std::string::npos) continue;
        const auto is_in = [&](const char* folder) {
            return std::filesystem::exists(project_root() / "tests" / "scenarios" / folder / (name + ".scenario"));
        };
        EXPECT_TRUE(is_in("rules") || is_in("bag")) << name;
        ++rules;
    }
    EXPECT_EQ(rules, 24);
}

}  // namespace
}  // namespace dusk

// Keeps the manual's quotations and references true.
#include <gmock/gmock.h>

#include "content/text_file.hpp"
#include "content/words.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

// A block of code that opens with "// PATH" quotes that file, line for line, up to each "// ...".
TEST(Manual, QuotesTheCodeAsItIs) {
    std::string source;
    int quoted = 0;
    const std::filesystem::path docs = project_root() / "docs";
    for (const std::string& line :
         split(read_text_file(docs / "patterns.md") + read_text_file(docs / "fsm.md"), "\n")) {
        if (line.starts_with("// src/") || line.starts_with("// tests/")) {
            source = read_text_file(project_root() / line.substr(3));
        } else if (line.starts_with("```")) {
            source.clear();
        } else if (!source.empty() && line != "// ...") {
            EXPECT_NE(source.find(line), std::string::npos) << line;
            ++quoted;
        }
    }
    EXPECT_GT(quoted, 60);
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

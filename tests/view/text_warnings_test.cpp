#include "view/interface/text_warnings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "content/languages.hpp"
#include "support/shipped.hpp"
#include "support/workshop.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {
namespace {

class TextWarnings : public testing::Test {
protected:
    std::vector<std::string> warnings_for(std::string_view key, std::string_view text) {
        folder_.write("words.toml", fmt::format("\n{} = \"{}\"\n", key, text));
        return text_warnings(InterfaceKit(atlases_, Text(folder_.path())), shipped().content);
    }
    void expect_warning(std::string_view key, std::string_view text, std::string_view words) {
        const std::string start = fmt::format("words.toml:2: warning: the text '{}' {}", key, words);
        EXPECT_THAT(warnings_for(key, text), testing::ElementsAre(testing::HasSubstr(start)));
    }
    static std::string many_words(int count) {
        return fmt::format("{}", fmt::join(std::vector<std::string>(count, "word"), " "));
    }

    ScratchFolder folder_;
    Canvas picture_;
    Atlases atlases_{project_root() / "assets"};
};

TEST_F(TextWarnings, the_shipped_text_has_none_in_any_language) {
    for (const std::string& language : languages_in(shipped().folders)) {
        const InterfaceKit kit(atlases_, text_in(shipped().folders, language));
        EXPECT_THAT(text_warnings(kit, shipped().content), testing::IsEmpty());
    }
}

TEST_F(TextWarnings, name_a_character_that_the_fonts_lack) {
    expect_warning("signs.a", "Here be 🐉", "has '🐉' (U+1F409), which cannot be drawn; no font has it");
    EXPECT_THAT(warnings_for("levels.a", "Don’t 黄昏"), testing::IsEmpty());
    expect_warning("signs.a", R"(a\tb)", "has the control character 0x09");
    EXPECT_THAT(warnings_for("signs.a", R"(Two\nlines, and {jump})"), testing::IsEmpty());
    EXPECT_THAT(warnings_for("window.title", "🐉"), testing::IsEmpty());
}

TEST_F(TextWarnings, name_text_that_overflows_its_place) {
    expect_warning("signs.a", many_words(300), "does not fit on a sign");
    expect_warning("signs.a", std::string(200, 'W'), "does not fit on a sign");
    expect_warning("signs.a", "Press {jmup}", "has '{jmup}', which names no button");
    expect_warning("levels.a", many_words(10), "does not fit");
    expect_warning("title.quit", many_words(6), "does not fit");
    expect_warning("title.quit", R"(a\nb)", "does not fit: there is room for one line");
    expect_warning("title.quit", "一二三四五六七八九", "does not fit: it is 107 px wide");
    expect_warning("items.a.name", many_words(6), "does not fit");
    expect_warning("items.a.description", many_words(60), "does not fit: there is room for 5 lines");
}

}  // namespace
}  // namespace dusk

// What keeps a damaged file from taking all the stack, the memory or the screen.
#include <gmock/gmock.h>

#include "content/file_error.hpp"
#include "content/nesting.hpp"
#include "content/toml_file.hpp"

namespace dusk {
namespace {

std::string many(std::string_view piece, int times) {
    std::string text;
    while (times-- > 0) text += piece;
    return text;
}

std::string toml_fault(const std::string& text) {
    try {
        const TomlFile file("a.toml", text);
    } catch (const FileError& error) {
        return error.what();
    }
    return "none";
}

TEST(Limits, a_file_at_a_limit_is_read_and_one_past_it_is_refused_at_its_line) {
    EXPECT_EQ(toml_fault("\n" + many("a.", 31) + "a = 1.5"), "none");
    EXPECT_EQ(toml_fault("\n" + many("'a' . ", 32) + "a = 1"),
              "a.toml:2: this has too many parts in one dotted key; the most is 32");
    EXPECT_EQ(toml_fault("a = " + many("[", 32) + many("]", 32)), "none");
    EXPECT_EQ(toml_fault("a = " + many("[\n", 33) + many("]", 33)),
              "a.toml:33: this has too many brackets inside one another; the most is 32");
    EXPECT_EQ(toml_fault("a = '" + many("x", 10'000) + "'"), "none");
    EXPECT_EQ(toml_fault("a = '" + many("x", 10'001) + "'"), "a.toml:1: 'a' is too long; the most is 10000 bytes");
    EXPECT_EQ(toml_fault(many("k", 200) + " = 1"), "none");
    EXPECT_THAT(toml_fault("[t]\n" + many("k", 199) + " = 1"), testing::StartsWith("a.toml:2: the key 't.kkk"));
    EXPECT_THAT(toml_fault("a = [" + many("1,", max_values) + "]"), testing::HasSubstr("too many values"));
    EXPECT_THAT([] { check_nesting("{" + many("\"a\":1,", max_keys_in_braces + 1), "a.json"); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("too many keys")));
}

TEST(Limits, brackets_and_dots_in_text_and_comments_do_not_count_and_hide_nothing) {
    const std::string marks = many("[{.", 40) + many(".", 40);
    for (const std::string& value :
         {'"' + marks + R"(\"#\\")", '\'' + marks + "\"\\'", "\"\"\"\n\"" + marks + R"(\""""")",
          "'''" + marks + "\n''''", "1 # it's " + marks, std::string("''")}) {
        EXPECT_EQ(toml_fault("a = " + value + "\n"), "none") << value;
        EXPECT_THAT(toml_fault("a = " + value + "\n" + many("b.", 40) + "b = 1"), testing::HasSubstr("too many parts"))
            << value;
    }
}

TEST(Limits, a_long_message_keeps_its_start_and_its_end_in_whole_characters) {
    for (const std::string start : {"is '", "was '", "were '"}) {
        const std::string end = "'; " + start + "cure'";
        const std::string message = FileError("a.toml", 3, start + many("山", 1'000'000) + end).what();
        EXPECT_THAT(message, testing::MatchesRegex("a.toml:3: " + start + "(山)+\\[\\.\\.\\.\\](山)+" + end));
        EXPECT_LT(message.size(), 420U);
    }
    EXPECT_LT(std::string(FileError(many("far/", 100'000), 1, "cannot be read").what()).size(), 430U);
}

}  // namespace
}  // namespace dusk

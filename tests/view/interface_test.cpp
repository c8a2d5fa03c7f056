#include <gmock/gmock.h>

#include <fstream>

#include "content/file_error.hpp"
#include "content/languages.hpp"
#include "support/shipped.hpp"
#include "support/workshop.hpp"
#include "view/interface/check.hpp"
#include "view/interface/prompt.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {
namespace {

class Interface : public testing::Test {
protected:
    std::vector<std::string> keys_in(std::string_view text) const {
        std::vector<std::string> keys;
        const Prompt prompt(kit, text);
        for (const Prompt::Piece& piece : prompt.pieces()) {
            if (piece.is_key) keys.push_back(piece.text);
        }
        return keys;
    }

    Canvas picture;
    Atlases atlases{project_root() / "assets"};
    InterfaceKit kit{atlases, shipped().text};
};

TEST_F(Interface, a_prompt_shows_the_key_that_is_bound_now) {
    kit.keys = {{"jump", {"Space", "W"}}, {"run", {"Left Shift"}}};
    EXPECT_THAT(keys_in("Hold {run}, then {jump}."), testing::ElementsAre("Left Shift", "Space"));
    kit.keys["jump"] = {"Q"};
    EXPECT_THAT(keys_in("({jump})"), testing::ElementsAre("Q"));
}

TEST_F(Interface, braces_round_anything_else_stay_text) {
    for (const char* text : {"{teapot}", "{jump", "jump}", "{}", "{{"}) {
        const Prompt prompt(kit, text);
        std::string shown;
        for (const Prompt::Piece& piece : prompt.pieces()) shown += piece.text;
        EXPECT_EQ(shown, text);
        EXPECT_EQ(prompt.size().x, kit.font.width(text));
    }
}

TEST_F(Interface, a_prompt_wraps_to_its_room_without_parting_a_key_from_its_comma) {
    const Prompt prompt(kit, "Too wide for a walk. Hold {run}, then jump.", 130);
    EXPECT_LE(prompt.size().x, 130);
    const auto key = std::ranges::find_if(prompt.pieces(), &Prompt::Piece::is_key);
    EXPECT_GT(key->at.y, 0);
    EXPECT_EQ(key[1].text, ",");
    EXPECT_EQ(key[1].at.y, key->at.y);
}

TEST_F(Interface, a_chinese_prompt_wraps_between_characters_and_keeps_a_key_with_its_comma) {
    kit.keys = {{"run", {"Shift"}}};
    const int room = Prompt(kit, "一二三四{run}").size().x;
    const Prompt prompt(kit, "一二三四{run}，五", room);
    EXPECT_LE(prompt.size().x, room);
    std::vector<std::string> second_line;
    for (const Prompt::Piece& piece : prompt.pieces()) {
        if (piece.at.y > 0) second_line.push_back(piece.text);
    }
    EXPECT_THAT(second_line, testing::ElementsAre("Shift", "，五"));
}

TEST_F(Interface, the_language_sets_the_full_stop_and_how_far_apart_lines_are) {
    EXPECT_EQ(kit.explain(Reason::full_health), "Her health is full.");
    kit.set_text(text_in(shipped().folders, "zh"));
    EXPECT_EQ(kit.explain(Reason::full_health), "生命已满。");
    EXPECT_EQ(kit.font.line_height(), 14);
    kit.set_text(shipped().text);
    EXPECT_EQ(kit.font.line_height(), 11);
}

TEST_F(Interface, every_brace_on_a_shipped_sign_names_a_button) {
    for (const Level& level : shipped().content.levels) {
        for (const Sign& sign : level.signs) {
            const std::string words = kit.words(sign.text);
            EXPECT_EQ(std::ssize(keys_in(words)), std::ranges::count(words, '{')) << sign.text;
        }
    }
}

TEST_F(Interface, the_check_names_an_item_with_no_icon) {
    Content content = shipped().content;
    EXPECT_NO_THROW(check_interface(kit, content));
    content.items.all.push_back({"teapot"});
    EXPECT_THAT([&] { check_interface(kit, content); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("items.json:1: has no tag 'teapot'")));
}

TEST_F(Interface, the_check_misses_no_line_taken_out_of_the_menus_text) {
    std::vector<std::string> lines;
    std::ifstream source(project_root() / "assets/data/text/menus.toml");
    for (std::string line; std::getline(source, line);) lines.push_back(line);
    const ScratchFolder folder;
    for (const char* file : {"prompts.toml", "language.toml", "lessons.toml"})
        std::filesystem::copy(project_root() / "assets/data/text" / file, folder.path());

    std::string table;
    for (const std::string& left_out : lines) {
        if (left_out.starts_with('[')) table = left_out.substr(1, left_out.find(']') - 1);
        if (left_out.find(" = ") == std::string::npos) continue;
        std::ofstream file(folder / "menus.toml");
        for (const std::string& line : lines) file << (&line == &left_out ? "" : line) << '\n';
        file.close();
        kit.text = Text(folder.path());
        const std::string key = "'" + table + "." + left_out.substr(0, left_out.find(' ')) + "'";
        EXPECT_THAT([&] { check_interface(kit, shipped().content); },
                    testing::ThrowsMessage<FileError>(testing::HasSubstr(key)));
    }
    EXPECT_EQ(table, "ending");
}

}  // namespace
}  // namespace dusk

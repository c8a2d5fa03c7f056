#include <gmock/gmock.h>

#include "e2e/running_game.hpp"

namespace dusk::e2e {
namespace {

using testing::HasSubstr;

class LanguageFlag : public testing::Test {
protected:
    LanguageFlag() { folder.write("a.scenario", "hold run\nhold right\nwait 20\ntap defend\ntap pause\nwait 20\n"); }

    Ran run_test(const Words& flags, const Words& settings = {}) const {
        Words arguments{"test", "a.scenario", "--screenshot", "a.png", "--trace", "a.jsonl"};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return duskpass(folder, arguments, settings);
    }
    std::string picture(const Words& flags, const Words& settings = {}) const {
        EXPECT_EQ(run_test(flags, settings).status, 0);
        return folder.read("a.png");
    }

    ScratchFolder folder;
};

TEST_F(LanguageFlag, TestIsEnglishUnlessToldAndItsTraceIsAlways) {
    const std::string in_english = picture({"--language", "en"});
    const std::string trace = folder.read("a.jsonl");
    EXPECT_THAT(trace, HasSubstr("cannot defend while running"));
    EXPECT_TRUE(picture({}, {"LANG=zh_CN.UTF-8"}) == in_english);
    EXPECT_FALSE(picture({"--language", "zh"}) == in_english);
    EXPECT_EQ(folder.read("a.jsonl"), trace);
}

TEST_F(LanguageFlag, AnUnknownLanguageIsRefusedWithTheChoices) {
    for (const Ran& ran : {run_test({"--language", "xx"}), duskpass(folder, {"--language", "xx"})}) {
        EXPECT_EQ(ran.status, 2);
        EXPECT_EQ(ran.err, "duskpass: there is no language 'xx'; choose from en, zh\n");
    }
}

TEST_F(LanguageFlag, OnlyChineseMissesTheFont) {
    const Words no_font{"DUSKPASS_FONT=none.pcf"};
    EXPECT_EQ(run_test({}, no_font).err, "");
    EXPECT_THAT(run_test({"--language", "zh"}, no_font).err, HasSubstr("xfonts-wqy"));
    EXPECT_TRUE(picture({"--language", "zh"}, no_font) == picture({}));

    const Ran check = duskpass(folder, {"check"}, no_font);
    EXPECT_EQ(check.status, 0);
    EXPECT_THAT(check.err, HasSubstr("xfonts-wqy"));
    EXPECT_EQ(std::ranges::count(check.err, '\n'), 1);
}

TEST_F(LanguageFlag, AFolderIsANewLanguageAndCheckReadsIt) {
    folder.write("mod/data/text/ru/all.toml",
                 "[pause]\nresume = 'Дальше {x}'\noptions = '🐉'\nleave = '" + std::string(40, 'W') + "'");
    EXPECT_FALSE(picture({"--assets", "mod", "--language", "ru"}) == picture({}));
    const Ran check = duskpass(folder, {"check", "--assets", "mod"});
    EXPECT_EQ(check.status, 0);
    for (const char* warning : {"'pause.title' is missing from the language 'ru'",
                                "all.toml:2: warning: the text 'pause.resume' has the placeholder {x}",
                                "all.toml:3: warning: the text 'pause.options' has '🐉'",
                                "all.toml:4: warning: the text 'pause.leave' does not fit"}) {
        EXPECT_THAT(check.err, HasSubstr(warning));
    }
    EXPECT_THAT(check.err, testing::Not(HasSubstr("nothing reads")));
}

class LanguageInTheWindow : public RealWindow {};

TEST_F(LanguageInTheWindow, ItFollowsTheSystemUntilOptionsChangeIt) {
    start({"--level", Workshop::yard}, {"LANG=zh_CN.UTF-8"});
    const std::string window = window_id();
    const auto is_chinese = [&] { return display.run({"xdotool", "getwindowname", window}).starts_with("黄昏关"); };
    EXPECT_TRUE(is_chinese());
    for (const auto& [key, result] : {std::pair{"Escape", R"("screen":"Pause")"},
                                      {"Down", R"("selected":"options")"},
                                      {"Return", R"("screen":"Options")"}}) {
        tap(key);
        until(result);
    }
    xdotool({"mousemove", "600", "400", "sleep", "0.1", "mousemove", "640", "536"});
    until(R"("selected":"language")");
    tap("Right");
    wait_for([&] { return !is_chinese(); }, "the English title");
    EXPECT_EQ(game->stop(), 0);
    EXPECT_THAT(folder.read("duskpass/settings.toml"), HasSubstr("language = \"en\""));
}

}  // namespace
}  // namespace dusk::e2e

#include "app/profile/language.hpp"

#include <SDL.h>

#include "app/sitting.hpp"

namespace dusk {
namespace {

using testing::HasSubstr;

class ChoosingALanguage : public Sitting {
protected:
    ChoosingALanguage() {
        for (const char* name : {"LANG", "LANGUAGE", "DUSKPASS_FONT"}) SDL_setenv(name, "", 1);
    }
    ~ChoosingALanguage() override { SDL_setenv("DUSKPASS_FONT", "", 1); }

    /// Gives the language that it starts in.
    std::string launch(const std::string& flag = "") {
        open_on_the_title();
        player.start_language(playthrough->assets(), flag);
        frames(1);
        return player.language().name();
    }
    void go_to_the_language_row() {
        while (!game().stack.top_is<screens::Options>()) {
            const int selected = game().stack.top_if<screens::Title>()->selected;
            tap(screens::Title::entries.at(selected) == "options" ? SDL_SCANCODE_RETURN : SDL_SCANCODE_DOWN);
            frames(1);
        }
        for (int row = 0; row < screens::Options::language_row; ++row) step(SDL_SCANCODE_DOWN);
        ASSERT_EQ(game().stack.top_if<screens::Options>()->selected, screens::Options::language_row);
    }
    std::string step(SDL_Scancode arrow) {
        tap(arrow);
        frames(1);
        return player.language().name();
    }
    std::string notice() const { return timekeeper->status().notice; }
};

TEST_F(ChoosingALanguage, TheFlagComesBeforeTheStoredChoiceAndThatBeforeTheSystems) {
    SDL_setenv("LANG", "fr_FR.UTF-8", 1);
    EXPECT_EQ(launch(), "en");
    SDL_setenv("LANG", "zh_CN.UTF-8", 1);
    EXPECT_EQ(launch(), "zh");
    EXPECT_FALSE(std::filesystem::exists(folder / "settings.toml")) << "the system's is followed, and not stored";

    folder.write("settings.toml", "format = 1\n[options]\nlanguage = 'en'");
    EXPECT_EQ(launch(), "en");
    EXPECT_EQ(launch("zh"), "zh");
    player.toggle_fullscreen();
    frames(1);
    EXPECT_THAT(folder.read("settings.toml"),
                testing::AllOf(HasSubstr("fullscreen = true"), HasSubstr("language = \"en\"")));
}

TEST_F(ChoosingALanguage, OptionsGoRoundEveryFolderAndTheChoiceIsKept) {
    folder.write("assets/data/text/de/all.toml", "title.quit = 'Beenden'");
    launch();
    go_to_the_language_row();
    EXPECT_EQ(step(SDL_SCANCODE_RIGHT), "de");
    EXPECT_EQ(step(SDL_SCANCODE_LEFT), "en");
    EXPECT_EQ(step(SDL_SCANCODE_LEFT), "zh");
    expect_a_faithful_recording();
    EXPECT_EQ(launch(), "zh");
}

TEST_F(ChoosingALanguage, AStoredOneWhoseFolderHasGoneIsKeptForWhenItIsBack) {
    folder.write("settings.toml", "format = 1\n[options]\nlanguage = 'de'");
    EXPECT_EQ(launch(), "en");
    EXPECT_EQ(player.settings().language, "de");
}

TEST_F(ChoosingALanguage, WithoutTheFontItNamesThePackageAndPlaysOnInEnglish) {
    SDL_setenv("DUSKPASS_FONT", (folder / "none.pcf").c_str(), 1);
    EXPECT_EQ(launch("zh"), "en");
    EXPECT_THAT(notice(), testing::AllOf(HasSubstr("xfonts-wqy"), HasSubstr("none.pcf")));
    go_to_the_language_row();
    EXPECT_EQ(step(SDL_SCANCODE_RIGHT), "en");
}

TEST_F(ChoosingALanguage, ABadFileIsNamedAndItPlaysOnInEnglish) {
    folder.write("assets/data/text/zh/items.toml", "\nname = 草药");
    EXPECT_EQ(launch("zh"), "en");
    EXPECT_THAT(notice(), HasSubstr("zh/items.toml:2: "));
}

TEST_F(ChoosingALanguage, ATroubleFromBeforeTheChoiceIsToldInTheChosenLanguage) {
    folder.write("save.toml", "nonsense");
    launch("zh");
    EXPECT_THAT(notice(), HasSubstr("如果开始新游戏"));
}

TEST_F(ChoosingALanguage, AnEditToATranslationIsApplied) {
    launch("zh");
    timekeeper->toggle_inspector();
    folder.rewrite("assets/data/text/zh/window.toml", "reloaded =", "reloaded = '改好了'");
    frames(ticks_per_second);
    EXPECT_EQ(notice(), "改好了");
}

}  // namespace
}  // namespace dusk

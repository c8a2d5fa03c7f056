#include "app/profile/settings.hpp"

#include <gmock/gmock.h>

#include "app/input/key_labels.hpp"
#include "app/input/keys.hpp"
#include "content/file_error.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

using testing::HasSubstr;

std::string fault_in_settings(const std::string& text) {
    const ScratchFolder folder;
    folder.write("settings.toml", text);
    try {
        read_settings(folder / "settings.toml");
    } catch (const FileError& error) {
        return std::string(error.what()).substr(folder.path().string().size() + 1);
    }
    return "";
}

TEST(SettingsFile, EveryKeyThatCanBeBoundComesBackTheSame) {
    const ScratchFolder folder;
    for (int number = 0; number < SDL_NUM_SCANCODES; ++number) {
        const auto key = static_cast<SDL_Scancode>(number);
        ASSERT_EQ(place_called(name_of_place(key)), key) << name_of_place(key);
    }
    Settings settings;
    settings.preferences.set(Preference::damage, 25);
    settings.preferences.set(Preference::shake, 0);
    settings.language = "zh";
    settings.bindings.set(Button::attack, {left_click, mouse_key(SDL_BUTTON_MIDDLE), mouse_key(SDL_BUTTON_X2)});
    settings.bindings.set(Button::item, {SDL_SCANCODE_BACKSLASH, SDL_SCANCODE_APOSTROPHE, SDL_SCANCODE_NONUSBACKSLASH});
    folder.write("settings.toml", write_settings(settings));
    EXPECT_TRUE(read_settings(folder / "settings.toml") == settings);
}

TEST(SettingsFile, AsPeopleTypeItItMeansTheSame) {
    const ScratchFolder folder;
    folder.write("settings.toml",
                 "\xEF\xBB\xBF"
                 "format = 1\r\n[options]\r\nmusic = 40.0\r\n[keys]\r\nbag = ['tab']\r\n");
    Settings expected;
    expected.preferences.set(Preference::music, 40);
    expected.bindings.set(Button::bag, {SDL_SCANCODE_TAB});
    EXPECT_TRUE(read_settings(folder / "settings.toml") == expected);
}

// Reload and dodge stand in for buttons that were added after the file was written.
TEST(SettingsFile, ANewerButtonGivesWayToTheKeysThatThePlayerChose) {
    const ScratchFolder folder;
    folder.write("settings.toml", "format = 1\n[keys]\nbag = ['R', 'I', 'B']\n");
    const Settings settings = read_settings(folder / "settings.toml", {Button::reload, Button::dodge});
    EXPECT_EQ(settings.bindings.keys_of(Button::bag), (Bindings::Keys{SDL_SCANCODE_R, SDL_SCANCODE_I, SDL_SCANCODE_B}));
    EXPECT_EQ(settings.bindings.keys_of(Button::dodge), Bindings::Keys{SDL_SCANCODE_Z});
    EXPECT_EQ(settings.bindings.keys_of(Button::reload), Bindings::Keys{SDL_SCANCODE_E});

    folder.write("settings.toml", write_settings(settings));
    EXPECT_TRUE(read_settings(folder / "settings.toml") == settings);
}

TEST(SettingsFile, AFaultIsNamedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"[options]\nmusic = 101", "from 0 to 100"},
        {"[options]\nshake = 1", "true or false"},
        {"[options]\nmusik = 10", "did you mean 'music'"},
        {"[keys]\njump = []", "from 1 to 3"},
        {"[keys]\njump = 'Q'", "square brackets"},
        {"[keys]\njump = ['Spaec']", "'Spaec', which is no key"},
        {"[keys]\njump = ['F1']", "kept for"},
        {"[keys]\ncancel = ['Return']", "kept for"},
        {"[keys]\nbag = ['mouse left']", "kept for"},
        {"[keys]\njump = ['J']", "so does 'keys.attack'"},
    };
    for (const auto& [text, cause] : faults) {
        EXPECT_THAT(fault_in_settings("format = 1\n" + text),
                    testing::AllOf(testing::StartsWith("settings.toml:3: "), HasSubstr(cause)));
    }
    EXPECT_THAT(fault_in_settings("format = 2"), HasSubstr("newer game"));
    EXPECT_THAT(fault_in_settings(""), HasSubstr("'format' is missing"));
}

}  // namespace
}  // namespace dusk

#include <sys/resource.h>

#include <csignal>

#include "app/key_labels.hpp"
#include "app/sitting.hpp"
#include "content/save_file.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

using testing::HasSubstr;

std::filesystem::path fixture(const std::string& name) { return project_root() / "tests/fixtures/format_1" / name; }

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
        {"[keys]\njump = ['J']", "so does 'keys.attack'"},
    };
    for (const auto& [text, cause] : faults) {
        EXPECT_THAT(fault_in_settings("format = 1\n" + text),
                    testing::AllOf(testing::StartsWith("settings.toml:3: "), HasSubstr(cause)));
    }
    EXPECT_THAT(fault_in_settings("format = 2"), HasSubstr("newer game"));
    EXPECT_THAT(fault_in_settings(""), HasSubstr("'format' is missing"));
}

/// The system stops the write at this byte: with an error, as a full disk does, or by killing the process.
void replace_with_room_for(const std::filesystem::path& file, rlim_t bytes, bool is_fatal) {
    const rlimit room{bytes, bytes};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_FSIZE, &room);
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(SIGXFSZ, is_fatal ? SIG_DFL : SIG_IGN);
    try {
        replace_file(file, "the new save");
    } catch (const FileError&) {
        std::_Exit(2);
    }
}

TEST(ReplaceFileDeathTest, AKillOrAFullDiskAtAnyByteLeavesTheOldFile) {
    const ScratchFolder folder;
    folder.write("save.toml", "the old save");
    for (rlim_t bytes = 0; bytes < 12; ++bytes) {
        EXPECT_EXIT(replace_with_room_for(folder / "save.toml", bytes, false), testing::ExitedWithCode(2), "");
        EXPECT_EXIT(replace_with_room_for(folder / "save.toml", bytes, true), testing::KilledBySignal(SIGXFSZ), "");
        ASSERT_EQ(folder.read("save.toml"), "the old save");
    }
    replace_file(folder / "save.toml", "new");
    EXPECT_EQ(folder.read("save.toml"), "new");
    EXPECT_FALSE(std::filesystem::exists(folder / "save.toml.new"));
}

TEST(ReplaceFile, ALinkStaysALink) {
    const ScratchFolder folder;
    folder.write("real.toml", "old");
    std::filesystem::create_symlink("real.toml", folder / "settings.toml");
    replace_file(folder / "settings.toml", "new");
    EXPECT_EQ(folder.read("real.toml"), "new");
}

// These are as format 1 was first written. Every later release must open them: never regenerate them.
TEST(Format1, ItsSettingsOpen) {
    const Settings settings = read_settings(fixture("settings.toml"));
    EXPECT_EQ(settings.preferences[Preference::music], 70);
    EXPECT_TRUE(settings.preferences.is_on(Preference::always_run));
    EXPECT_EQ(settings.bindings.keys_of(Button::bag), (Bindings::Keys{SDL_SCANCODE_TAB}));
}

TEST(Format1, ItsSaveOpens) {
    const Content& content = shipped().content;
    const World world = read_save(read_text_file(fixture("save.toml")), "save.toml", content).resume(content);
    EXPECT_EQ(world.level(content).name, "bamboo_path");
    EXPECT_EQ(world.checkpoint.object, placed(world.level(content), "shrine").at(0).id);
    EXPECT_EQ(world.hero.ammo, 2);
    EXPECT_EQ(world.bag.count(item_called("potion")), 2);
}

// Its expectations are of that release's tuning and levels, so only its inputs have to play out.
TEST(Format1, ItsRecordingPlays) {
    const Scenario scenario = load_scenario(fixture("recording.scenario"), shipped());
    Runner runner(scenario);
    runner.run();
    EXPECT_EQ(runner.game().ticks, 1223);
    EXPECT_EQ(runner.game().preferences[Preference::music], 70);
    EXPECT_GE(runner.game().world.bag.count(item_called("potion")), 2);
}

class PlayersFiles : public Sitting {
protected:
    void start_a_new_game() {
        open_on_the_title();
        tap(SDL_SCANCODE_RETURN);
        frames(2);
    }
    void choose(std::string_view entry) {
        for (int row = 0; row < 20; ++row) tap(SDL_SCANCODE_UP);
        for (int row = 0; row < 20 && game().selected(shipped().content) != entry; ++row) tap(SDL_SCANCODE_DOWN);
    }
    void open_options() {
        open_on_the_title();
        choose("options");
        tap(SDL_SCANCODE_RETURN);
    }
    /// Leaves the game asking for the first key of left.
    void open_capture() {
        open_options();
        choose("keys");
        tap(SDL_SCANCODE_RETURN);
        tap(SDL_SCANCODE_RETURN);
        ASSERT_TRUE(game().stack.top_is<screens::Capture>());
    }
    Settings on_disk() const { return read_settings(folder / "settings.toml"); }
};

TEST_F(PlayersFiles, ANewGameIsSavedAndTheNextStartContinuesIt) {
    start_a_new_game();
    open_on_the_title();
    EXPECT_EQ(game().selected(shipped().content), "continue");
    EXPECT_EQ(timekeeper->status().notice, "");
    EXPECT_FALSE(std::filesystem::exists(folder / "settings.toml"));
}

TEST_F(PlayersFiles, ARecordingCarriesTheSaveAndOptionsThatItBeganWith) {
    std::filesystem::copy(fixture("save.toml"), folder.path());
    folder.write("settings.toml", "format = 1\n[options]\ndamage = 25\nalways_run = true\n");
    open_on_the_title();
    tap(SDL_SCANCODE_RETURN);
    press(SDL_SCANCODE_D);
    frames(40);
    ASSERT_THAT(trace, testing::Contains(HasSubstr("OnGround/Run")));
    expect_a_faithful_recording();
}

TEST_F(PlayersFiles, ADamagedOrNewerSaveIsReportedAndNeverOverwritten) {
    for (const char* text : {"", "format = 1\nlevel = \"bamb", "format = 3\n"}) {
        folder.write("save.toml", text);
        open_on_the_title();
        frames(1);
        EXPECT_THAT(timekeeper->status().notice, HasSubstr("save.toml:"));
        tap(SDL_SCANCODE_RETURN);
        frames(3);
        EXPECT_THAT(timekeeper->status().notice, HasSubstr("not being saved"));
        EXPECT_EQ(folder.read("save.toml"), text);
    }
}

TEST_F(PlayersFiles, DamagedSettingsAreReportedAndNeverOverwritten) {
    folder.write("settings.toml", "format = 1\nmusic =");
    open_options();
    EXPECT_THAT(timekeeper->status().notice, HasSubstr("settings.toml:2: "));
    tap(SDL_SCANCODE_LEFT);
    EXPECT_EQ(game().preferences[Preference::music], 90);
    EXPECT_EQ(folder.read("settings.toml"), "format = 1\nmusic =");
}

TEST_F(PlayersFiles, ASaveThatCannotBeWrittenIsSaidAndThePreviousOneKept) {
    std::filesystem::copy(fixture("save.toml"), folder.path());
    std::filesystem::create_directories(folder / "save.toml.new/in the way");  // a read-only folder would not stop root
    open_on_the_title();
    choose("new_game");
    for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) tap(key);
    frames(3);
    EXPECT_THAT(timekeeper->status().notice, HasSubstr("was not saved"));
    EXPECT_EQ(folder.read("save.toml"), read_text_file(fixture("save.toml")));
}

TEST_F(PlayersFiles, WithNoFolderItSaysSoAndPlaysOn) {
    Profile profile({}, shipped(), Profile::Keeps::settings_and_save);
    EXPECT_THAT(profile.take_troubles(), testing::ElementsAre(HasSubstr("nothing will be saved")));
}

TEST_F(PlayersFiles, AGameStartedInALevelLeavesTheSaveAloneEvenFromTheTitle) {
    folder.write("save.toml", "not even read");
    play();
    tap(SDL_SCANCODE_ESCAPE);
    choose("title");
    tap(SDL_SCANCODE_RETURN);
    EXPECT_EQ(timekeeper->status().notice, "");
    tap(SDL_SCANCODE_RETURN);
    frames(3);
    ASSERT_TRUE(game().saved);
    EXPECT_EQ(folder.read("save.toml"), "not even read");
}

TEST_F(PlayersFiles, ACampaignIsStillSavedAfterItsLevelIsEdited) {
    start_a_new_game();
    std::filesystem::remove(folder / "save.toml");
    timekeeper->toggle_inspector();
    std::filesystem::copy(folder / "assets/levels/bamboo_path.tmx", folder / "assets/levels/a_copy.tmx");
    frames(30);
    EXPECT_THAT(folder.read("save.toml"), HasSubstr("level = \"bamboo_path\""));
}

TEST_F(PlayersFiles, TheSpeedOptionSlowsTheTicksAndIsKept) {
    open_options();
    choose("speed");
    while (game().preferences[Preference::speed] > 50) tap(SDL_SCANCODE_LEFT);
    open_on_the_title();
    frames(60);
    EXPECT_EQ(game().ticks, 30);
}

TEST_F(PlayersFiles, FullscreenByKeyIsKeptAndNotRewound) {
    play();
    frames(10);
    player.toggle_fullscreen(shipped().text);
    frames(2);
    rewind(6);
    frames(1);
    EXPECT_TRUE(game().preferences.is_on(Preference::fullscreen));
    EXPECT_TRUE(on_disk().preferences.is_on(Preference::fullscreen));
}

TEST_F(PlayersFiles, TheNextKeyIsBoundAndKeptUntilAReset) {
    open_capture();
    press(SDL_SCANCODE_Q);
    tap(SDL_SCANCODE_E);
    EXPECT_TRUE(game().stack.top_is<screens::Keys>());
    EXPECT_EQ(on_disk().bindings.keys_of(Button::left), (Bindings::Keys{SDL_SCANCODE_Q, SDL_SCANCODE_LEFT}));

    for (int row = 0; row < screens::Keys::reset_row; ++row) tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(on_disk().bindings == Bindings());
}

TEST_F(PlayersFiles, ARefusedKeySaysWhyEscapeGivesUpAndDeleteClears) {
    open_capture();
    tap(SDL_SCANCODE_RETURN);
    EXPECT_THAT(timekeeper->status().notice, HasSubstr("kept for the menus"));
    ASSERT_TRUE(game().stack.top_is<screens::Capture>());
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(player.settings().bindings == Bindings());
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DELETE);
    EXPECT_EQ(on_disk().bindings.keys_of(Button::left), Bindings::Keys{SDL_SCANCODE_LEFT});
}

}  // namespace
}  // namespace dusk

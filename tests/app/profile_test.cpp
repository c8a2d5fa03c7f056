#include "app/sitting.hpp"
#include "content/save_file.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

using testing::HasSubstr;

std::filesystem::path fixture(const std::string& name) { return project_root() / "tests/fixtures/format_1" / name; }

// These are as format 1 was first written. Every later release must open them: never regenerate them.
TEST(Format1, ItsSettingsOpen) {
    const Settings settings = read_settings(fixture("settings.toml"));
    EXPECT_EQ(settings.preferences[Preference::music], 70);
    EXPECT_TRUE(settings.preferences.is_on(Preference::always_run));
    EXPECT_EQ(settings.bindings.keys_of(Button::bag), (Bindings::Keys{SDL_SCANCODE_TAB}));
    EXPECT_EQ(settings.language, "");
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
    void continue_from_the_first_shrine() {
        std::filesystem::copy(fixture("save.toml"), folder.path());
        open_on_the_title();
        tap(SDL_SCANCODE_RETURN);
        frames(5);
    }
    void leave_for_the_title() {
        tap(SDL_SCANCODE_ESCAPE);
        choose("title");
        tap(SDL_SCANCODE_RETURN);
    }
    void let_it_look() { frames(ticks_per_second / 2); }
    std::string notice() const { return timekeeper->status().notice; }
    Settings on_disk() const { return read_settings(folder / "settings.toml"); }
    Profile another_copy() const { return {folder.path(), shipped(), Profile::Keeps::settings_and_save}; }
    /// As text, which leaves out what a save does not keep.
    std::string offered() const { return game().saved ? write_save(*game().saved, playthrough->assets().content) : ""; }
    std::string after_a_restart() const {
        const std::optional<Save> saved = another_copy().saved();
        return saved ? write_save(*saved, shipped().content) : "";
    }
};

TEST_F(PlayersFiles, ANewGameIsSavedAndTheNextStartContinuesIt) {
    start_a_new_game();
    open_on_the_title();
    EXPECT_EQ(game().selected(shipped().content), "continue");
    EXPECT_EQ(timekeeper->status().notice, "");
    EXPECT_FALSE(std::filesystem::exists(folder / "settings.toml"));
}

TEST_F(PlayersFiles, RecordsAreKeptBesideTheSaveAndGoIntoARecording) {
    std::filesystem::copy(fixture("records.toml"), folder.path());
    open_on_the_title();
    choose("levels");
    tap(SDL_SCANCODE_RETURN);
    choose("cliff_scaffolds");
    tap(SDL_SCANCODE_RETURN);
    frames(5);
    EXPECT_EQ(game().world.level(shipped().content).name, "cliff_scaffolds");
    expect_a_faithful_recording();
    EXPECT_EQ(another_copy().saved(), std::nullopt);
    EXPECT_EQ(folder.read("records.toml"), read_text_file(fixture("records.toml")));
}

TEST_F(PlayersFiles, TwoCopiesKeepTheBestOfTheirRecordsAndThoseOfAMod) {
    std::filesystem::copy(fixture("records.toml"), folder.path());
    Profile first = another_copy();
    Profile second = another_copy();
    first.store_records(
        RecordBook{{"chief", {true, Result{.points = 80}}}, {"bamboo_path", {true, Result{.points = 10}}}});
    first.finish_writing();
    second.store_records(RecordBook{{"chief", {true, Result{.points = 70}}}, {"duelist", {true}}});
    second.finish_writing();

    const RecordBook kept = another_copy().records();
    EXPECT_EQ(kept.at("chief").best.value().points, 80);
    EXPECT_EQ(kept.at("bamboo_path").best.value().points, 90);
    EXPECT_TRUE(kept.contains("duelist") && kept.contains("ravine"));
}

TEST_F(PlayersFiles, DamagedRecordsAreKeptAsideAndNewerOnesAreLeftAlone) {
    folder.write("records.toml", "format = 1\nreached = [");
    Profile profile = another_copy();
    EXPECT_THAT(profile.take_troubles(shipped().text), testing::ElementsAre(HasSubstr("records.toml:2")));
    profile.store_records(RecordBook{{"chief", {true}}});
    profile.finish_writing();
    EXPECT_EQ(folder.read("records.kept-1.toml"), "format = 1\nreached = [");

    folder.write("records.toml", "format = 99");
    profile.store_records(RecordBook{{"duelist", {true}}});
    profile.finish_writing();
    EXPECT_EQ(folder.read("records.toml"), "format = 99");
    EXPECT_THAT(profile.take_troubles(shipped().text), testing::Contains(HasSubstr("from a newer game")));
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

TEST_F(PlayersFiles, ADamagedSaveIsKeptAsideAndTheGameSavesAfresh) {
    int kept = 0;
    for (const char* text : {"", "format = 1\nlevel = \"bamb", "format = 1\n"}) {
        folder.write("save.toml", text);
        open_on_the_title();
        frames(1);
        EXPECT_THAT(notice(), HasSubstr("save.toml:"));
        EXPECT_EQ(folder.read("save.toml"), text);
        tap(SDL_SCANCODE_RETURN);
        frames(3);
        const std::string aside = "save.kept-" + std::to_string(++kept) + ".toml";
        EXPECT_THAT(notice(), HasSubstr(aside));
        EXPECT_EQ(folder.read(aside), text);
        EXPECT_NE(after_a_restart(), "");
    }
}

TEST_F(PlayersFiles, FilesFromANewerGameAreLeftAloneUntilTheyAreRemoved) {
    for (const char* file : {"save.toml", "settings.toml"}) folder.write(file, "format = 99\n");
    start_a_new_game();
    player.toggle_fullscreen();
    frames(2);
    EXPECT_THAT(notice(), HasSubstr("newer game"));
    for (const char* file : {"save.toml", "settings.toml"}) EXPECT_EQ(folder.read(file), "format = 99\n");

    std::filesystem::remove(folder / "save.toml");
    leave_for_the_title();
    let_it_look();
    EXPECT_NE(offered(), "");
    EXPECT_EQ(after_a_restart(), offered());
}

TEST_F(PlayersFiles, DamagedSettingsAreKeptAsideAtTheFirstChange) {
    folder.write("settings.toml", "format = 1\nmusic =");
    open_options();
    EXPECT_THAT(notice(), HasSubstr("settings.toml:2: "));
    tap(SDL_SCANCODE_LEFT);
    EXPECT_EQ(on_disk().preferences[Preference::music], 90);
    EXPECT_EQ(folder.read("settings.kept-1.toml"), "format = 1\nmusic =");
}

TEST_F(PlayersFiles, CraftingAtAShrineIsSavedAtOnce) {
    continue_from_the_first_shrine();
    Game crafting = game();
    crafting.world.bag = {};
    for (const char* item : {"herb", "water"}) crafting.world.bag.add(item_called(item));
    Journal journal;
    Request last{};
    using enum Button;
    for (const Button button : {bag, confirm, down, confirm, right, confirm}) {
        last = crafting.tick(playthrough->assets().content, {.pressed = {button}}, journal);
    }
    EXPECT_EQ(last, Request::save);
    EXPECT_EQ(crafting.saved.value().checkpoint.bag.count(item_called("potion")), 1);
}

TEST_F(PlayersFiles, RewindingOverNewGameBringsTheOldSaveBackOnTheDiskToo) {
    std::filesystem::copy(fixture("save.toml"), folder.path());
    const std::string old = after_a_restart();
    open_on_the_title();
    choose("new_game");
    for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) tap(key);
    frames(3);
    ASSERT_NE(after_a_restart(), old);
    timekeeper->toggle_freeze();
    rewind(8);
    EXPECT_EQ(offered(), old);
    EXPECT_EQ(after_a_restart(), old);

    for (int step = 0; step < 8; ++step) timekeeper->step_forward();
    frames(1);
    EXPECT_NE(offered(), old);
    EXPECT_EQ(after_a_restart(), offered());
}

TEST_F(PlayersFiles, RewindingOverTheFirstSaveLeavesNone) {
    start_a_new_game();
    rewind(10);
    EXPECT_EQ(offered(), "");
    EXPECT_FALSE(std::filesystem::exists(folder / "save.toml"));
}

TEST_F(PlayersFiles, TheTitleFollowsASaveThatComesOrGoes) {
    open_on_the_title();
    std::filesystem::copy(fixture("save.toml"), folder.path());
    let_it_look();
    EXPECT_EQ(game().selected(shipped().content), "continue");
    EXPECT_EQ(offered(), after_a_restart());
    expect_a_faithful_recording();
    std::filesystem::remove(folder / "save.toml");
    let_it_look();
    EXPECT_EQ(offered(), "");
}

TEST_F(PlayersFiles, ASaveFromAnotherCopyIsKeptAsideWithAWord) {
    Profile other = another_copy();
    start_a_new_game();
    const std::string ours = folder.read("save.toml");
    other.store_save(Save::of(World::begin(shipped().content, shipped().content.training_level)), shipped());
    other.finish_writing();
    EXPECT_THAT(other.take_troubles(shipped().text), testing::ElementsAre(HasSubstr("Another copy")));
    EXPECT_EQ(folder.read("save.kept-1.toml"), ours);
}

TEST_F(PlayersFiles, TwoCopiesKeepEachOthersSettings) {
    Profile other = another_copy();
    open_options();
    tap(SDL_SCANCODE_LEFT);
    Settings theirs;
    theirs.bindings.set(Button::bag, {SDL_SCANCODE_TAB});
    other.store_settings(theirs);
    other.finish_writing();
    EXPECT_THAT(other.take_troubles(shipped().text), testing::ElementsAre(HasSubstr("both")));
    for (int step = 0; step < 2; ++step) tap(SDL_SCANCODE_LEFT);
    EXPECT_EQ(on_disk().preferences[Preference::music], 70);
    EXPECT_TRUE(on_disk().bindings == theirs.bindings);
}

TEST_F(PlayersFiles, KeysThatTwoCopiesBothChangeAreKeptAside) {
    Profile other = another_copy();
    open_capture();
    tap(SDL_SCANCODE_Q);
    const std::string ours = folder.read("settings.toml");
    Settings theirs;
    theirs.bindings.set(Button::bag, {SDL_SCANCODE_Q});
    other.store_settings(theirs);
    other.finish_writing();
    EXPECT_TRUE(on_disk() == theirs);
    EXPECT_EQ(folder.read("settings.kept-1.toml"), ours);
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
    leave_for_the_title();
    let_it_look();
    EXPECT_THAT(notice(), HasSubstr("only until the game closes"));
}

TEST_F(PlayersFiles, WithNoFolderItSaysSoAndPlaysOn) {
    Profile profile({}, shipped(), Profile::Keeps::settings_and_save);
    EXPECT_THAT(profile.take_troubles(shipped().text), testing::ElementsAre(HasSubstr("nothing will be saved")));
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

TEST_F(PlayersFiles, AnEditToHerLevelLeavesTheSaveTheShrineAndThePause) {
    continue_from_the_first_shrine();
    press(SDL_SCANCODE_D);
    frames(50);
    player.held().release_all();
    tap(SDL_SCANCODE_ESCAPE);
    const World before = game().world;
    const std::string save = folder.read("save.toml");
    timekeeper->toggle_inspector();
    std::filesystem::copy(folder / "assets/levels/bamboo_path.tmx", folder / "assets/levels/a_copy.tmx");
    let_it_look();
    ASSERT_THAT(notice(), HasSubstr("began again"));
    EXPECT_TRUE(game().stack.top_is<screens::Pause>());

    tap(SDL_SCANCODE_ESCAPE);
    frames(5);
    EXPECT_EQ(folder.read("save.toml"), save);
    EXPECT_EQ(game().world.checkpoint.object, before.checkpoint.object);
    EXPECT_GE(game().world.tally.ticks, before.tally.ticks);
    EXPECT_TRUE(game().world.bag == before.bag);
    EXPECT_EQ(to_px(game().world.hero.body.feet.x), to_px(before.hero.body.feet.x));

    press(SDL_SCANCODE_A);
    frames(50);
    EXPECT_NE(folder.read("save.toml"), save) << "she is back at the shrine";
    expect_a_faithful_recording();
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
    player.toggle_fullscreen();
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

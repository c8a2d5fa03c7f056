#include <gmock/gmock.h>

#include "e2e/running_game.hpp"

namespace dusk::e2e {
namespace {

using testing::HasSubstr;

class Playing : public RealWindow {
protected:
    /// The recording must pass, and give the very trace that the window gave.
    void expect_the_same_replay(const std::string& recording) {
        const Ran replay = duskpass(folder, {"test", recording, "--assets", "assets", "--trace", "replay.jsonl"});
        EXPECT_EQ(replay.status, 0);
        EXPECT_EQ(replay.err, "");
        EXPECT_TRUE(folder.read("replay.jsonl") == folder.read("live.jsonl"));
    }
};

TEST_F(Playing, RealKeysRunJumpShootAndCraftAndTheRecordingReplays) {
    start({"--level", Workshop::yard, "--record", "played.scenario"});
    hold("Shift_L");
    hold("Right");
    until(R"("movement":"OnGround/Run")");
    until(R"("bag":{"herb":1,"water":1})");
    tap("space");
    until(R"("movement":"InAir/Jump")");
    tap("l");
    EXPECT_EQ(number_in(until(R"("action":"Shoot")"), "ammo"), 2);
    release("Right");
    release("Shift_L");
    until(R"("movement":"OnGround/Idle","action":"Ready")");

    tap("b");
    until(R"("screens":["Play","Bag"],"selected":"herb")");
    tap("j");
    until(R"("screens":["Play","Bag","Actions"],"selected":"use")");
    tap("Down");
    until(R"("selected":"craft")");
    tap("j");
    until(R"("screens":["Play","Bag","Actions","Craft"],"selected":"herb")");
    tap("Right");
    until(R"("selected":"water")");
    tap("j");
    EXPECT_THAT(until(R"("screen":"Bag")"), HasSubstr(R"("bag":{"potion":1})"));

    ASSERT_EQ(game->stop(), 0) << game->err();
    EXPECT_THAT(folder.read("played.scenario"), HasSubstr("expect bag.potion = 1\n"));
    expect_the_same_replay("played.scenario");
}

TEST_F(Playing, ItOpensOnTheTitleWhoseQuitClosesItAndWritesTheRecording) {
    start({"--record", "played.scenario"});
    until(R"("screens":["Title"],"selected":"new_game")");
    tap("Down");
    until(R"("selected":"training")");
    tap("Down");
    until(R"("selected":"options")");
    tap("Down");
    until(R"("selected":"quit")");
    tap("Return");
    ASSERT_EQ(game->wait(), 0) << game->err();
    expect_the_same_replay("played.scenario");
}

TEST_F(Playing, ItContinuesASaveWithThePlayersKeysAndKeepsF11) {
    std::filesystem::copy(DUSKPASS_ROOT "/tests/fixtures/format_1", folder / "duskpass");
    start({});
    until(R"("selected":"continue")");
    tap("Return");
    until(R"("screen":"Play")");
    tap("Tab");
    until(R"("screen":"Bag")");
    tap("F11");
    until(R"("fullscreen":1)");
    EXPECT_TRUE(eventually(
        [&] { return folder.read("duskpass/settings.toml").find("fullscreen = true") != std::string::npos; }));
    tap("alt+Return");
    EXPECT_THAT(until(R"("fullscreen":0)"), HasSubstr(R"("screen":"Bag")"));
}

TEST_F(Playing, CheckAndTheGameSayTheSameOfBadSettingsAndABadSave) {
    std::filesystem::create_directory(folder / "duskpass");
    folder.write("duskpass/settings.toml", "format = 1\n[options]\nmusic = 500\n");
    folder.write("duskpass/save.toml", "format = 9\n");
    start({});
    EXPECT_EQ(duskpass(folder, {"check"}).status, 0);
    for (const char* name : {"duskpass/settings.toml", "duskpass/save.toml"}) {
        const Ran check = duskpass(folder, {"check", folder / name});
        EXPECT_EQ(check.status, 2);
        EXPECT_THAT(check.err, HasSubstr(name));
        EXPECT_THAT(game->err(), HasSubstr(check.err));
    }
}

TEST_F(Playing, AHeldKeyDoesNotRepeat) {
    start({"--level", Workshop::yard});
    hold("b");
    const int opened = tick_of(until(R"("screen":"Bag")"));
    // The server starts to repeat a key after two thirds of a second.
    const auto has_closed_or_lasted = [&](const std::string& line) {
        return line.find(R"("screen":"Bag")") == std::string::npos || tick_of(line) == opened + 70;
    };
    EXPECT_THAT(until(has_closed_or_lasted, "70 ticks"), HasSubstr(R"("screen":"Bag")"));
}

TEST_F(Playing, KeysKeepTheirPlacesOnAFrenchKeyboard) {
    display.run({"setxkbmap", "fr"});
    start({"--level", Workshop::yard});
    hold("38");  // where A is on a US keyboard, and Q on this one
    EXPECT_EQ(number_in(until(R"("movement":"OnGround/Walk")"), "facing"), -1);
}

TEST_F(Playing, LosingTheFocusLetsGoOfTheKeysAndPauses) {
    start({"--level", Workshop::yard});
    xdotool({"windowfocus", "--sync", window_id()});
    hold("Right");
    until(R"("movement":"OnGround/Walk")");

    folder.write("long.scenario", "wait 1000000\n");
    const std::string ours = window_id();
    Words settings = display.settings();
    settings.emplace_back("SDL_VIDEO_X11_WMCLASS=other");
    const Process other({DUSKPASS_PROGRAM, "watch", "long.scenario"}, folder.path(), settings);
    xdotool({"search", "--sync", "--onlyvisible", "--class", "other", "windowfocus", "--sync"});
    until(R"("screen":"Pause")");
    release("Right");

    xdotool({"windowfocus", "--sync", ours});
    tap("Escape");
    until(R"("screen":"Play")");
    EXPECT_THAT(until(R"("vx":0,)"), HasSubstr("OnGround/Idle"));
}

TEST_F(Playing, WithNoSoundDeviceItWarnsOnceAndPlaysOn) {
    start({"--level", Workshop::yard}, {"SDL_AUDIODRIVER=none"});
    tap("space");
    until(R"("movement":"InAir/Jump")");
    EXPECT_EQ(game->stop(), 0);
    EXPECT_THAT(game->err(), HasSubstr("sound"));
    EXPECT_EQ(std::ranges::count(game->err(), '\n'), 1) << game->err();
}

TEST_F(Playing, WatchShowsTheSameTicksAsTestAndThenCloses) {
    folder.write("duel.scenario", "spawn dummy 30\ntap attack\nwait 20\nexpect action = Attack\n");
    start({"watch", "duel.scenario"});
    EXPECT_EQ(game->wait(), 0) << game->err();
    expect_the_same_replay("duel.scenario");
    EXPECT_FALSE(std::filesystem::exists(folder / "duskpass")) << "only playing touches the player's folder";
}

TEST_F(Playing, WatchReportsAFailedExpectation) {
    folder.write("wrong.scenario", "wait 2\nexpect hero.ammo = 1\n");
    start({"watch", "wrong.scenario"});
    EXPECT_EQ(game->wait(), 1);
    EXPECT_THAT(game->err(), HasSubstr("wrong.scenario:2: expected hero.ammo = 1"));
}

TEST_F(Playing, ACapsLockThatIsMappedToEscapePausesAndTheKeypadsEnterConfirms) {
    const std::string caps_lock = "66";  // its X keycode
    tap("Shift_L");                      // the first faked key resets the server's layout
    display.run({"setxkbmap", "-option", "caps:escape"});
    start({"--level", Workshop::yard});
    tap(caps_lock);
    until(R"("screen":"Pause")");
    tap("KP_Enter");
    EXPECT_THAT(until(R"("screen":"Play")"), HasSubstr(R"("action":"Ready")"));
}

TEST_F(Playing, RealKeysTakeALessonAndTheRecordingReplays) {
    start({"--lesson", "pushdown", "--record", "played.scenario"});
    until(R"("tick":40,)");
    tap("j");
    until(R"("step":1,)");
    tap("b");
    until(R"("depth":1,)");
    tap("Escape");
    EXPECT_THAT(until(R"("goals":1,)"), HasSubstr(R"("screen":"Lesson")"));
    tap("r");
    until(R"("name":"pushdown","step":2,)");
    EXPECT_EQ(game->stop(), 0);
    expect_the_same_replay("played.scenario");
}

TEST_F(Playing, ARealMouseWorksTheMenusAndTheRecordingReplays) {
    start({"--record", "played.scenario"});
    until(R"("tick":20,)");
    xdotool({"mousemove", "600", "400", "sleep", "0.1", "mousemove", "640", "514"});
    until(R"("selected":"options")");
    xdotool({"click", "1"});
    until(R"("screen":"Options")");
    xdotool({"click", "5"});
    until(R"("selected":"effects")");
    xdotool({"click", "3"});
    until(R"("screen":"Title")");
    EXPECT_EQ(game->stop(), 0);
    expect_the_same_replay("played.scenario");
}

TEST_F(Playing, TheWindowLeavesTheCompositorOn) {
    start({"--level", Workshop::yard});
    EXPECT_THAT(display.run({"xprop", "-id", window_id()}),
                testing::AllOf(HasSubstr("WM_CLASS"), testing::Not(HasSubstr("BYPASS_COMPOSITOR"))));
}

}  // namespace
}  // namespace dusk::e2e

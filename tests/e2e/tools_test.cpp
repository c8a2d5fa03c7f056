// The time keys and live tuning, in a real window.
#include <gmock/gmock.h>

#include "e2e/running_game.hpp"

namespace dusk::e2e {
namespace {

using testing::HasSubstr;

class Tools : public RealWindow {
protected:
    void expect_to_pass(const std::string& scenario) {
        const Ran replay = duskpass(folder, {"test", scenario, "--assets", "assets"});
        EXPECT_EQ(replay.status, 0) << replay.err;
    }

    /// Holds Backspace until the trace has run backwards to a line that fits.
    void rewind_until(const std::function<bool(const std::string&)>& fits) {
        hold("BackSpace");
        int latest = 0;
        until([&](const std::string& line) { return std::exchange(latest, tick_of(line)) > tick_of(line); }, "rewind");
        until(fits, "the rewind's end");
        release("BackSpace");
    }

    void wait_until_said(const std::string& words) {
        wait_for([&] { return (game->out() + game->err()).find(words) != std::string::npos; }, words);
    }
};

TEST_F(Tools, F5FreezesAndF6AndF7StepOneTick) {
    start({"--level", Workshop::yard});
    hold("Right");
    until(R"("herb":1)");
    release("Right");
    const std::string frozen = freeze();

    tap("F6");
    EXPECT_EQ(tick_of(until("")), tick_of(frozen) - 1);
    tap("F7");
    EXPECT_EQ(until(""), frozen);
    tap("space");
    tap("F7");
    const std::string next = until("");
    EXPECT_EQ(tick_of(next), tick_of(frozen) + 1);
    EXPECT_THAT(next, HasSubstr("InAir/Jump"));

    hold("F6");
    until(R"({"tick":)" + std::to_string(tick_of(frozen) - 5) + ",");
    release("F6");
    tap("F5");
    until(R"({"tick":)" + std::to_string(tick_of(frozen) + 20) + ",");
}

TEST_F(Tools, BackspaceRewindsOutOfAMenuAndTheRecordingStillReplays) {
    start({"--level", Workshop::yard, "--record", "played.scenario"});
    until(R"("tick":30,)");
    tap("l");
    until(R"("ammo":2)");
    tap("b");
    until(R"("screen":"Bag")");
    rewind_until([](const std::string& line) { return number_in(line, "ammo") == 3; });

    hold("Right");
    const std::string walking = until(R"("herb":1)");
    EXPECT_THAT(walking, HasSubstr(R"("screen":"Play")"));
    ASSERT_EQ(game->stop(), 0) << game->err();
    EXPECT_THAT(folder.read("played.scenario"), HasSubstr("expect hero.ammo = 3\n"));
    expect_to_pass("played.scenario");
}

TEST_F(Tools, F8SlowsTheGameWithoutStoppingItAndF9SavesTheRunSoFar) {
    start({"--level", Workshop::yard});
    tap("F8");
    tap("l");
    until(R"("ammo":2)");
    const std::string saved = save_run();
    EXPECT_THAT(folder.read(saved), HasSubstr("expect hero.ammo = 2\n"));
    expect_to_pass(saved);
}

TEST_F(Tools, TheTimeKeysWorkInWatch) {
    folder.write("blow.scenario", "give potion\nwait 20\nhit 30 behind\nwait 100000\n");
    start({"watch", "blow.scenario"});
    until(R"("health":70)");
    rewind_until([](const std::string& line) { return number_in(line, "health") == 100; });
    EXPECT_EQ(tick_of(until(R"("health":70)")), 21);

    const std::string frozen = freeze();
    tap("F6");
    EXPECT_EQ(tick_of(until("")), tick_of(frozen) - 1);
    expect_to_pass(save_run());
}

TEST_F(Tools, ASavedTuningAppliesAndABadOneIsShownAndChangesNothing) {
    start({"--level", Workshop::yard, "--inspect"});
    folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = 77");
    wait_until_said("Applied");
    hold("Right");
    until(R"("vx":77,)");
    release("Right");
    until(R"("vx":0,)");

    const int line = folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = \"brisk\"");
    wait_until_said("tuning.toml:" + std::to_string(line) + ": ");
    hold("Left");
    until(R"("vx":-77,)");
}

TEST_F(Tools, ASavedLevelAppliesAroundHer) {
    start({"--level", Workshop::yard, "--inspect"});
    hold("Right");
    until(R"("water":1)");
    release("Right");
    const double x = number_in(until(R"("vx":0,)"), "x");

    folder.rewrite(Workshop::yard, R"(<object type="dummy")", "");
    const std::string after = until(R"("enemies":[])");
    EXPECT_NEAR(number_in(after, "x"), x, 1);
    EXPECT_THAT(after, HasSubstr(R"("water":1)"));
    expect_to_pass(save_run());
}

}  // namespace
}  // namespace dusk::e2e

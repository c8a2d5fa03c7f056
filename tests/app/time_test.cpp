#include <random>

#include "app/sitting.hpp"

namespace dusk {
namespace {

class Time : public Sitting {
protected:
    /// Mashes the keys, menus included, and ends with all of them up.
    void mash(unsigned seed, int ticks) {
        constexpr std::array keys{SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_RIGHT, SDL_SCANCODE_S,
                                  SDL_SCANCODE_W, SDL_SCANCODE_J, SDL_SCANCODE_K,     SDL_SCANCODE_C,
                                  SDL_SCANCODE_L, SDL_SCANCODE_I, SDL_SCANCODE_B,     SDL_SCANCODE_LSHIFT};
        std::mt19937 random(seed);
        for (int tick = 0; tick < ticks; ++tick) {
            if (random() % 3 == 0) press(keys.at(random() % keys.size()));
            for (int count = 0; count < 2; ++count) player.release(keys.at(random() % keys.size()));
            frames(1);
        }
        player.held().release_all();
    }
};

TEST_F(Time, LosingTheFocusInABosssEntrancePausesTheFightAsItBegins) {
    play((std::filesystem::path(DUSKPASS_ROOT) / "tests/scenarios/story/summit.tmx").string());
    press(SDL_SCANCODE_D);
    frames(120);
    player.release(SDL_SCANCODE_D);
    for (int line = 0; line < 3; ++line) {
        tap(SDL_SCANCODE_RETURN);
        frames(screens::Dialogue::reveal_ticks);
    }
    ASSERT_TRUE(game().stack.top_is<screens::Dialogue>());
    timekeeper->interrupt();
    frames(Line::entrance_ticks);
    EXPECT_TRUE(game().stack.top_is<screens::Pause>());
}

TEST_F(Time, RewindingAndPlayingTheSameKeysGivesTheSameTrace) {
    play("bamboo_path");
    mash(1, 100);
    trace.clear();
    mash(2, 400);
    const std::vector<std::string> first = std::exchange(trace, {});
    ASSERT_THAT(first, testing::Contains(testing::HasSubstr(R"("screen":"Bag")")));

    rewind(400);
    ASSERT_EQ(game().ticks, 100);
    mash(2, 400);
    EXPECT_EQ(trace, first);
}

TEST_F(Time, ARecordingMadeAcrossRewindsReplaysToTheSameGame) {
    play("bamboo_path");
    for (unsigned seed = 0; seed < 12; ++seed) {
        mash(seed, 90);
        press(SDL_SCANCODE_D);  // held through the rewind, so that its press is never played
        rewind(static_cast<int>(seed) * 10);
        frames(3);
    }
    rewind(20);
    expect_a_faithful_recording();
}

TEST_F(Time, RewindReachesTenSecondsAndNoFurther) {
    play();
    frames(700);
    rewind(2000);
    EXPECT_EQ(game().ticks, 100);
    EXPECT_EQ(playthrough->history().ticks_ahead(), 600);
    frames(1);
    EXPECT_EQ(game().ticks, 101);
    EXPECT_EQ(playthrough->history().ticks_ahead(), 0);
}

TEST_F(Time, RewindGoesBackThroughTheTitle) {
    open_on_the_title();
    tap(SDL_SCANCODE_RETURN);
    frames(9);
    ASSERT_TRUE(game().stack.top_is<screens::Play>());
    rewind(50);
    EXPECT_TRUE(game().stack.top_is<screens::Title>());
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    EXPECT_EQ(game().world.level(playthrough->assets().content).name, "training_ground");
    expect_a_faithful_recording();
}

TEST_F(Time, FreezeStopsItAndSlowMotionQuartersIt) {
    play();
    timekeeper->toggle_freeze();
    frames(30);
    EXPECT_EQ(game().ticks, 0);
    timekeeper->toggle_freeze();
    timekeeper->toggle_slow_motion();
    frames(40);
    EXPECT_EQ(game().ticks, 10);
}

TEST_F(Time, FreezeAndRewindKeepTheirMeaningInEveryOrderOfKeys) {
    play();
    bool frozen = false;
    bool rewinding = false;
    std::mt19937 random(3);
    for (int key = 0; key < 400; ++key) {
        switch (random() % 6) {
            case 0:
                timekeeper->toggle_freeze();
                frozen = !frozen;
                break;
            case 1:
                timekeeper->step_back();
                frozen = true;
                break;
            case 2:
                timekeeper->step_forward();
                frozen = true;
                break;
            case 3:
                timekeeper->hold_rewind(true);
                rewinding = true;
                break;
            case 4:
                timekeeper->hold_rewind(false);
                rewinding = false;
                break;
            default:
                timekeeper->interrupt();
                rewinding = false;
                ASSERT_EQ(player.held().has_pressed(Button::pause), !frozen && !game().screen().covers_world);
        }
        ASSERT_EQ(timekeeper->status().frozen, frozen) << key;
        ASSERT_EQ(timekeeper->status().rewinding, rewinding) << key;
        const int before = game().ticks;
        frames(1);
        ASSERT_EQ(game().ticks, rewinding ? std::max(before - Playhead::rewind_speed, 0) : before + (frozen ? 0 : 1));
    }
}

TEST_F(Time, SteppingForwardRetracesWhatWasTakenBack) {
    play();
    tap(SDL_SCANCODE_L);
    const Game shooting = game();
    timekeeper->step_back();
    frames(5);
    EXPECT_EQ(game().ticks, 0);
    timekeeper->step_forward();
    EXPECT_TRUE(game() == shooting);
}

TEST_F(Time, SteppingForwardWithAKeyTriesSomethingElse) {
    play();
    tap(SDL_SCANCODE_L);
    timekeeper->step_back();
    tap(SDL_SCANCODE_SPACE);
    timekeeper->step_forward();
    EXPECT_TRUE(game().world.hero.is<movement::Jump>());
    EXPECT_TRUE(game().world.hero.is<action::Ready>());
}

TEST_F(Time, LosingTheFocusPausesAFightButDoesNotCloseAMenu) {
    play();
    press(SDL_SCANCODE_D);
    frames(5);
    for (int loss = 0; loss < 2; ++loss) {
        timekeeper->interrupt();
        frames(1);
        EXPECT_TRUE(game().stack.top_is<screens::Pause>());
        EXPECT_TRUE(player.held().is_idle());
    }
}

TEST_F(Time, AWatchedScenarioRewindsFromItsEndAndPlaysOutTheSame) {
    watch("spawn swordsman 90\nwait 650\ngive potion\nhit 5 behind\nuntil action = Ready\ntap attack\nwait 30\n");
    frames(800);
    ASSERT_TRUE(timekeeper->is_over());
    const std::vector<std::string> ending(trace.end() - 100, trace.end());

    rewind(100);
    trace.clear();
    frames(200);
    EXPECT_EQ(trace, ending);
}

TEST_F(Time, AWatchedScenarioCanBeSavedAtAnyTick) {
    watch("give herb\r\nmap\r\n....\r\n....\r\n.@..\r\n####\r\nend\r\nwait 2\rhit 5 front\n\ntap bag\nwait 2");
    for (int tick = 1; tick <= 6; ++tick) {
        timekeeper->step_forward();
        ASSERT_EQ(game().ticks, tick);
        expect_a_faithful_recording();
    }
}

TEST_F(Time, SavingARunNeverReplacesAFileAndSaysWhereForAWhile) {
    play();
    folder.write("run_1.scenario", "mine");
    frames(3);
    timekeeper->save_run(folder.path());
    EXPECT_EQ(folder.read("run_1.scenario"), "mine");
    EXPECT_THAT(folder.read("run_2.scenario"), testing::HasSubstr("expect tick = 3\n"));
    EXPECT_THAT(timekeeper->status().notice, testing::EndsWith(folder / "run_2.scenario"));
    frames(6 * ticks_per_second);
    EXPECT_EQ(timekeeper->status().notice, "");
}

TEST_F(Time, ARunThatCannotBeSavedSaysSoAndPlaysOn) {
    play();
    timekeeper->save_run(folder / "absent");
    EXPECT_THAT(timekeeper->status().notice, testing::HasSubstr("cannot write"));
}

}  // namespace
}  // namespace dusk

#include "scenario/history.hpp"

#include "support/furnished.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

TEST_F(Furnished, AHistoryGivesBackEachGameWholeAcrossCheckpointsAndSaves) {
    place(level(), "shrine", spot(40));
    begin();
    RewindHistory history(game);
    std::vector<Game> games{game};
    for (int count = 1; count <= 60; ++count) {
        tick({Button::right});
        if (count % 25 == 0) game.saved = Save::of(game.world);
        history.add(game, {}, journal);
        games.push_back(game);
    }
    ASSERT_NE(game.world.checkpoint.object, 0);
    do {
        EXPECT_TRUE(history.now().game == games.at(history.ticks_behind())) << history.ticks_behind();
    } while (history.step_back());
    while (history.step_forward()) EXPECT_TRUE(history.now().game == games.at(history.ticks_behind()));
}

// A field of World or Game that a past tick leaves out would be noticed here, as these change every one.
TEST(RewindHistory, GivesBackEveryTickOfTheCampaignAndOfALesson) {
    for (const char* name : {"playthrough.scenario", "lessons/pushdown.scenario"}) {
        const Scenario scenario = load_scenario(project_root() / "tests/scenarios" / name, shipped());
        Runner runner(scenario);
        RewindHistory history(runner.game());
        while (runner.step()) {
            if (runner.game().ticks % 5 != 0) continue;
            history.add(runner.game(), runner.input(), runner.journal());
            ASSERT_TRUE(history.now().game == runner.game()) << name << " at tick " << runner.game().ticks;
        }
        EXPECT_EQ(runner.failure(), std::nullopt);
    }
}

TEST_F(Furnished, WhatATickDidNotChangeIsSharedWithTheTickBefore) {
    place(level(), "shrine", spot(200));
    begin();
    tick({});
    RewindHistory history(game);
    tick({Button::right});
    history.add(game, {}, journal);
    const PastWorld& now = history.ago(0).game.world;
    const PastWorld& before = history.ago(1).game.world;
    EXPECT_FALSE(now.hero == before.hero);
    EXPECT_EQ(&now.objects[0], &before.objects[0]);
    EXPECT_EQ(&now.checkpoint.get(), &before.checkpoint.get());
}

TEST_F(Furnished, ACheckpointThatIsTakenAgainSharesWhatDidNotChange) {
    place(level(), "jar", spot(2000));
    place(level(), "shrine", spot(0));
    begin();
    wait(5);
    RewindHistory history(game);
    game.world.objects[0].body.place(spot(2100));
    tick({});
    history.add(game, {}, journal);
    const PastCheckpoint& now = history.ago(0).game.world.checkpoint.get();
    const PastCheckpoint& before = history.ago(1).game.world.checkpoint.get();
    EXPECT_NE(now.objects[0], before.objects[0]);
    EXPECT_EQ(&now.objects[1], &before.objects[1]);
    EXPECT_EQ(&now.defeated.get(), &before.defeated.get());
}

}  // namespace
}  // namespace dusk

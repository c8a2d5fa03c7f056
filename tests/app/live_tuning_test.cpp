#include "app/sitting.hpp"

namespace dusk {
namespace {

class LiveTuning : public Sitting {
protected:
    static constexpr const char* dummy = R"(<object type="dummy")";

    /// Leaves her frozen, with the herb and the water, and the inspector open.
    void play_a_little() {
        play();
        press(SDL_SCANCODE_D);
        frames(70);
        player.held().release_all();
        tap(SDL_SCANCODE_L);
        timekeeper->toggle_freeze();
        timekeeper->toggle_inspector();
    }
    void let_it_notice() { frames(ticks_per_second / 2); }
    int walk_speed() const { return playthrough->assets().content.tuning.ground.walk_speed; }
};

TEST_F(LiveTuning, NewNumbersKeepTheGameAndItsPast) {
    play_a_little();
    const Game before = game();
    folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = 77");
    let_it_notice();
    EXPECT_EQ(walk_speed(), px_per_second(77));
    EXPECT_TRUE(game() == before);
    EXPECT_EQ(playthrough->history().ticks_behind(), 71);
}

TEST_F(LiveTuning, AnEditWaitsUntilTheInspectorIsOpen) {
    play();
    folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = 77");
    let_it_notice();
    EXPECT_NE(walk_speed(), px_per_second(77));
    timekeeper->toggle_inspector();
    let_it_notice();
    EXPECT_EQ(walk_speed(), px_per_second(77));
}

TEST_F(LiveTuning, ABadEditShowsItsMessageUntilItIsMended) {
    play_a_little();
    const int good = walk_speed();
    const int line = folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = -5");
    frames(10 * ticks_per_second);
    EXPECT_THAT(timekeeper->status().fault, testing::HasSubstr("tuning.toml:" + std::to_string(line) + ": "));
    EXPECT_EQ(walk_speed(), good);
    timekeeper->toggle_inspector();
    EXPECT_EQ(timekeeper->status().fault, "");
    timekeeper->toggle_inspector();
    EXPECT_NE(timekeeper->status().fault, "");

    folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = 77.0");
    let_it_notice();
    EXPECT_EQ(timekeeper->status().fault, "");
    EXPECT_EQ(walk_speed(), px_per_second(77));
}

TEST_F(LiveTuning, AnEditThatCannotBeDrawnChangesNothing) {
    play_a_little();
    can_be_drawn = false;
    folder.rewrite(Workshop::yard, dummy, "");
    let_it_notice();
    EXPECT_THAT(timekeeper->status().fault, testing::HasSubstr("an icon is missing"));
    EXPECT_EQ(game().world.enemies.size(), 1);
}

TEST_F(LiveTuning, ARecordingAcrossARetuningWarnsWhenReplayed) {
    play_a_little();
    folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = 77");
    let_it_notice();
    timekeeper->save_run(folder.path());
    EXPECT_THAT(timekeeper->status().notice, testing::HasSubstr("may differ"));
    EXPECT_EQ(load_scenario(folder / "run_1.scenario", Assets(folder.assets())).warnings.size(), 1);
}

TEST_F(LiveTuning, ItCountsAsRetunedByTheNumbersThatItBeganWith) {
    play_a_little();
    const std::string first = folder.read(Workshop::tuning);
    for (const char* line : {"walk_speed = 77", "walk_speed = 77.0"}) {
        folder.rewrite(Workshop::tuning, "walk_speed", line);
        let_it_notice();
        EXPECT_TRUE(playthrough->was_retuned()) << line;
    }
    folder.write(Workshop::tuning, first);
    let_it_notice();
    EXPECT_FALSE(playthrough->was_retuned());
}

TEST_F(LiveTuning, ANewMapIsLaidRoundHerAndCanBeRecordedFromThere) {
    play_a_little();
    const World before = game().world;
    folder.rewrite(Workshop::yard, dummy, "");
    let_it_notice();
    EXPECT_TRUE(game().world.enemies.empty());
    EXPECT_TRUE(game().world.bag == before.bag);
    EXPECT_EQ(game().world.hero.ammo, 2);
    EXPECT_EQ(to_px(game().world.hero.body.feet.x), to_px(before.hero.body.feet.x));

    timekeeper->toggle_freeze();
    tap(SDL_SCANCODE_SPACE);
    frames(10);
    expect_a_faithful_recording();
}

TEST_F(LiveTuning, RockPaintedOverHerSendsHerToTheStart) {
    play_a_little();
    std::string map = folder.read(Workshop::yard);
    const int tile = (Workshop::yard_floor / tile_px - 1) * 80 + game().world.hero.body.feet.x / tile_size;
    map.at(map.find("0,0") + 2 * static_cast<std::size_t>(tile)) = '1';
    folder.write(Workshop::yard, map + "\n");
    let_it_notice();
    EXPECT_EQ(game().world.hero.body.feet, (Vec{px(100), px(Workshop::yard_floor)}));
}

TEST_F(LiveTuning, ANewFileAmongTheLevelsLeavesHerInHerOwn) {
    play("training_ground");
    timekeeper->toggle_inspector();
    std::filesystem::copy(folder / "assets/levels/bamboo_path.tmx", folder / "assets/levels/a_copy.tmx");
    let_it_notice();
    EXPECT_TRUE(playthrough->assets().content.find_level("a_copy"));
    EXPECT_EQ(game().world.level(playthrough->assets().content).name, "training_ground");
    expect_a_faithful_recording();
}

TEST_F(LiveTuning, RemovingHerLevelIsABadEdit) {
    play_a_little();
    std::filesystem::remove(folder / Workshop::yard);
    let_it_notice();
    EXPECT_THAT(timekeeper->status().fault, testing::HasSubstr("yard.tmx:1: this level is being played"));
}

TEST_F(LiveTuning, AWatchedScenarioTakesNewNumbersAndStartsAgainOnANewMap) {
    watch("level yard.tmx\nhold right\nwait 100\n");
    timekeeper->toggle_inspector();
    folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = 77");
    frames(120);
    EXPECT_THAT(trace.back(), testing::HasSubstr(R"("vx":77,)"));
    ASSERT_TRUE(timekeeper->is_over());

    folder.rewrite(Workshop::yard, dummy, "");
    let_it_notice();
    EXPECT_TRUE(game().world.enemies.empty());
    EXPECT_THAT(game().ticks, testing::AllOf(testing::Gt(0), testing::Lt(30)));
}

}  // namespace
}  // namespace dusk

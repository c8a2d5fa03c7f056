#include <gmock/gmock.h>

#include "content/file_error.hpp"
#include "content/save_file.hpp"
#include "content/text_file.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

/// A campaign in which she has changed one of everything, and then reached the second level's last shrine.
class Saved : public testing::Test {
protected:
    Saved() {
        tick({Button::confirm});
        World& world = game.world;
        world.enter_level(content, content.find_level("cliff_scaffolds").value());
        tick();
        const Level& level = world.level(content);
        world.bag.add(item_called("potion"), 3);
        world.bag.add(item_called("smoke_bomb"));
        world.bag.pick_next_quick_item(content.items);
        world.drop_item(content, item_called("potion"));
        world.hero.ammo = 1;
        world.tally.deaths = 4;
        world.start_object(content, *world.find_object(placed(level, "secret").at(0).id), "Found");
        world.terrain_changes.broken.push_back(
            static_cast<int>(std::ranges::find(level.tiles, Tile::cracked) - level.tiles.begin()));
        std::ranges::min_element(world.enemies, {}, [](const EnemyData& enemy) { return enemy.post.feet.x; })->health =
            0;
        world.hero.body.place(spots_of(level, "pickup").back());
        tick();
        world.hero.body.place(std::ranges::max(spots_of(level, "shrine"), {}, &Vec::x));
        request = tick();
        text = write_save(game.saved.value(), content);
    }

    Request tick(Buttons pressed = {}) { return game.tick(content, {pressed, pressed}, journal); }
    World resumed(const std::string& from) const { return read_save(from, "save.toml", content).resume(content); }

    Content content = shipped().content;
    Game game = Game::at_title(content);
    Journal journal;
    Request request{};
    std::string text;
};

TEST_F(Saved, AShrineAsksForASaveWhichResumesWhole) {
    EXPECT_EQ(request, Request::save);
    const World world = resumed(text);
    EXPECT_EQ(world.level_index, game.world.level_index);
    EXPECT_EQ(world.hero.body.feet, game.world.hero.body.feet);
    EXPECT_EQ(world.hero.ammo, 1);
    EXPECT_EQ(world.bag, game.world.bag);
    EXPECT_EQ(world.tally, game.world.tally);
    EXPECT_THAT(text, testing::HasSubstr(R"(kind = "secret", state = "Found")"));
    EXPECT_EQ(world.terrain_changes, game.world.terrain_changes);
    EXPECT_EQ(world.enemies.size(), game.world.enemies.size() - 1);
    EXPECT_EQ(world.objects.size(), game.world.objects.size());
    EXPECT_EQ(write_save(Save::of(world), content), text);
}

TEST_F(Saved, ContinuingAndSavingAgainLosesNothing) {
    game = Game::at_title(content, read_save(text, "save.toml", content));
    tick({Button::confirm});
    EXPECT_EQ(tick(), Request::save);
    --game.saved.value().tally.ticks;
    --game.saved.value().score.value().ticks;
    EXPECT_EQ(write_save(game.saved.value(), content), text);
}

TEST_F(Saved, ASaveCutShortAnywhereIsDamagedAndNeverMisread) {
    for (std::size_t length = 0; length < text.size() - 1; ++length) {
        EXPECT_THROW(resumed(text.substr(0, length)), FileError) << length;
    }
}

TEST_F(Saved, ItStillOpensWhenTheLevelHasBeenEdited) {
    Level& level = content.levels.at(game.world.level_index);
    std::erase_if(level.objects, [](const Placement& placement) { return !placement.kind->is_checkpoint; });
    for (Placement& shrine : level.objects) {
        shrine.area = shrine.area.moved({px(8), 0});
        shrine.id += 1000;
    }
    level.enemies.clear();
    const World world = resumed(text);
    EXPECT_EQ(world.hero.body.feet.x, game.world.hero.body.feet.x + px(8));
    EXPECT_EQ(world.bag, game.world.bag);
}

TEST_F(Saved, ItFollowsTheIdsOfThingsThatHaveBeenMovedFar) {
    Level& level = content.levels.at(game.world.level_index);
    const World before = resumed(text);
    for (Placement& placement : level.objects) placement.area = placement.area.moved({0, -px(2000)});
    for (EnemyPost& one : level.enemies) one.feet.y -= px(2000);
    std::ranges::reverse(level.objects);
    const World after = resumed(text);
    EXPECT_EQ(after.checkpoint.object, before.checkpoint.object);
    EXPECT_EQ(after.checkpoint.defeated, before.checkpoint.defeated);
    EXPECT_EQ(after.objects.size(), before.objects.size());
}

TEST_F(Saved, AStateThatTheKindLacksIsAnErrorThatNamesIt) {
    text.replace(text.find("Found"), 5, "Lost");
    EXPECT_THAT([&] { resumed(text); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("is 'Lost'; a secret has no")));
}

std::string format_2_fixture() { return read_text_file(project_root() / "tests/fixtures/format_2/save.toml"); }

/// The things that the fixture names, on a bare floor.
Level level_of_the_fixture() {
    Level level{.name = "cliff_scaffolds", .columns = 200, .rows = 60, .start = {px(32), px(800)}};
    level.tiles.assign(std::size_t{200} * 50, Tile::air);
    level.tiles.resize(std::size_t{200} * 60, Tile::rock);
    place(level, "pickup", Vec{px(192), px(800)}, {{"item", item_called("bullet")}}).id = 294;
    post(level, "swordsman", {px(544), px(800)}).id = 297;
    place(level, "secret", Box::standing_at({px(2224), px(608)}, {px(32), px(32)})).id = 313;
    place(level, "shrine", Vec{px(2168), px(528)}).id = 314;
    place(level, "secret", Box::standing_at({px(3000), px(608)}, {px(32), px(32)})).id = 342;
    return level;
}

// This is as format 2 was first written. Every later release must open it: never regenerate it.
TEST_F(Saved, TheFixtureOfFormat2OpensWhole) {
    content.levels.at(game.world.level_index) = level_of_the_fixture();
    World world = resumed(format_2_fixture());
    EXPECT_EQ(world.hero.body.feet, (Vec{px(2168), px(528)}));
    EXPECT_EQ(world.bag.count(item_called("bullet")), 6);
    EXPECT_EQ(world.tally, (Tally{9000, 2, 2, 3}));
    EXPECT_EQ(world.enemies.size(), world.level(content).enemies.size() - 1);
    EXPECT_EQ(world.find_object(294), nullptr);
    EXPECT_EQ(world.find_object(313)->machine.leaf_name(), "Found");
    EXPECT_EQ(world.objects[world.objects.size() - 1].contents, (Bag::Slot{item_called("iron"), 3}));
}

// The same holds for this one.
TEST_F(Saved, TheFixtureOfFormat3OpensWhole) {
    content.levels.at(game.world.level_index) = level_of_the_fixture();
    const std::string fixture = read_text_file(project_root() / "tests/fixtures/format_3/save.toml");
    const World world = resumed(fixture);
    EXPECT_EQ(world.score, (LevelScore{4000, 7, 3}));
    EXPECT_EQ(world.answers, Answers().set(content.story.find_answer("do_not_wait").value()));
    EXPECT_EQ(write_save(read_save(fixture, "save.toml", content), content), fixture);
}

TEST_F(Saved, Format1BecomesTheSameSaveWithIdsForItsPlaces) {
    content.levels.at(game.world.level_index) = level_of_the_fixture();
    const Save migrated = read_save(R"(format = 1
        level = "cliff_scaffolds"
        shrine = [2168, 528]
        ammo = 1
        quick_item = "potion"
        bag = [{ item = "potion", count = 2 }, { item = "bullet", count = 6 }]
        broken = []
        taken = [{ item = "bullet", at = [192, 800] }]
        lying = [{ item = "iron", count = 3, at = [2150, 528] }]
        defeated = [[544, 800]]
        found = [[2224, 592]]
        tally = { ticks = 9000, deaths = 2, secrets_found = 2, secrets = 3 })",
                                    "save.toml", content);
    EXPECT_EQ(write_save(migrated, content), write_save(read_save(format_2_fixture(), "save.toml", content), content));
    EXPECT_EQ(migrated.score, std::nullopt) << "it kept none, and half a level must not be ranked";
}

TEST_F(Saved, OneFromAnOlderLayoutGoesOnAtAShrineWithEverythingInReach) {
    std::string format_1 = read_text_file(project_root() / "tests/fixtures/format_1/save.toml");
    format_1.replace(format_1.find("lying = []"), 10, R"(lying = [{ item = "iron", count = 3, at = [900, 100] }])");
    for (const std::string& old : {format_1, format_2_fixture()}) {
        game.world = resumed(old);
        EXPECT_THAT(spots_of(game.world.level(content), "shrine"), testing::Contains(game.world.hero.body.feet));
        EXPECT_EQ(game.world.bag.count(item_called("potion")), 2);
        EXPECT_GT(game.world.tally.deaths, 0);
        const ObjectData& pile = game.world.objects[game.world.objects.size() - 1];
        EXPECT_EQ(pile.contents, (Bag::Slot{item_called("iron"), 3}));
        EXPECT_TRUE(is_within(pile.body.feet, game.world.hero.body.feet, 2 * tile_size));
    }
}

TEST_F(Saved, AnObjectThatIsListedTwiceIsAnError) {
    content.levels.at(game.world.level_index) = level_of_the_fixture();
    std::string twice = format_2_fixture();
    twice.replace(twice.find("342"), 3, "313");
    EXPECT_THAT([&] { resumed(twice); }, testing::ThrowsMessage<FileError>(testing::HasSubstr("repeats an id")));
}

TEST_F(Saved, ALevelsNameStaysText) {
    content.levels.at(game.world.level_index).name = "山\" \\\nammo = 9 #";
    EXPECT_EQ(resumed(write_save(game.saved.value(), content)).level_index, game.world.level_index);
}

TEST_F(Saved, AGameStartedInALevelNeverAsksForASave) {
    game = Game::in_level(content, game.world.level_index);
    game.world.hero.body.place(spots_of(game.world.level(content), "shrine").front());
    EXPECT_EQ(tick(), Request::none);
    EXPECT_NE(game.world.checkpoint.object, 0);
}

}  // namespace
}  // namespace dusk

// Points, ranks, records and replays.
#include <gmock/gmock.h>

#include "content/file_error.hpp"
#include "content/records_file.hpp"
#include "content/save_file.hpp"
#include "content/text_file.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

constexpr RankScale even_scale{{30, 40, 15, 15}, 20, 5, {90, 70, 45}};

TEST(RankScale, GivesEachPartItsShare) {
    const Points some = even_scale.points_for({{1500, 5, 2}, 1, 3}, 1000);
    EXPECT_THAT((std::array{some.time, some.wounds, some.parries, some.secrets}), testing::ElementsAre(15, 30, 6, 5));
    EXPECT_EQ(even_scale.points_for({{10, 0, 99}, 0, 0}, 1000).total(), 100);
    EXPECT_EQ(even_scale.points_for({{1 << 30, 1 << 30, 0}, 0, 2}, 1000).total(), 0);
}

TEST(RankScale, RanksFromEachThresholdUp) {
    for (const auto& [points, rank] :
         {std::pair{100, "S"}, {90, "S"}, {89, "A"}, {70, "A"}, {69, "B"}, {45, "B"}, {44, "C"}, {0, "C"}}) {
        EXPECT_EQ(name_of(even_scale.rank_of(points)), rank) << points;
    }
}

TEST(Record, KeepsMorePointsOrElseLessTime) {
    Record record;
    EXPECT_TRUE(record.offer({.score = {500}, .points = 60}));
    EXPECT_FALSE(record.offer({.score = {100}, .points = 59}));
    EXPECT_FALSE(record.offer({.score = {500}, .points = 60}));
    EXPECT_TRUE(record.offer({.score = {499}, .points = 60}));
    EXPECT_TRUE(record.offer({.score = {900}, .points = 61}));
}

TEST(Courses, AreTheCampaignsLevelsEachFollowedByItsBoss) {
    std::vector<std::string> names;
    for (const Course& course : shipped().content.courses) {
        names.push_back(course.name);
        EXPECT_GT(course.par, 0) << course.name;
    }
    EXPECT_THAT(names, testing::ElementsAre("bamboo_path", "cliff_scaffolds", "duelist", "temple_gate", "chief"));
}

TEST(Courses, EndWhereTheCampaignLeadsBackToALevel) {
    Content content = shipped().content;
    place(content.levels.at(content.find_level("temple_gate").value()), "exit", Vec{}, {{"next", 0, "bamboo_path"}});
    EXPECT_EQ(list_courses(content).size(), 5);
}

std::string records_fixture() { return read_text_file(project_root() / "tests/fixtures/format_1/records.toml"); }

// This is as format 1 was first written. Every later release must open it: never regenerate it.
TEST(RecordsFile, TheFixtureOfFormat1OpensWhole) {
    const RecordBook book = read_records(records_fixture(), "records.toml");
    const Records records = records_in(book, shipped().content);
    EXPECT_EQ(records[0].best, (Result{{19000, 3, 9}, 3, 4, 90}));
    EXPECT_EQ(records[1], (Record{true, std::nullopt}));
    EXPECT_EQ(records[2], Record{});
    EXPECT_EQ(read_records(write_records(book), "records.toml"), book);
}

TEST(RecordsFile, ANameStaysTextAndAFileThatWasCutShortIsRefused) {
    const RecordBook book{{"山\" }]\nformat = 9 #", {.is_reached = true}}};
    const std::string text = write_records(book);
    EXPECT_EQ(read_records(text, "records.toml"), book);
    for (std::size_t length = 0; length + 1 < text.size(); ++length)
        EXPECT_THROW(read_records(text.substr(0, length), "records.toml"), FileError) << length;
}

class Campaigning : public testing::Test {
protected:
    void tick(Buttons pressed = {}, std::optional<Pointer> pointer = {}) {
        saves += game.tick(content, {{}, pressed, pointer}, journal) == Request::save ? 1 : 0;
    }
    void click(int entry) { tick({Button::confirm}, Pointer{entry}); }
    void click(screens::Title::Entry entry) { click(static_cast<int>(entry)); }
    template <class Screen>
    void wait_for() {
        for (int left = 900; left > 0 && !game.stack.top_is<Screen>(); --left) tick({Button::confirm});
        ASSERT_TRUE(game.stack.top_is<Screen>()) << game.stack.top_name();
    }
    void take_the_exit() {
        tick();
        const Box exit = exit_of(game.world.level(content));
        game.world.hero.body.place({exit.centre().x, exit.bottom});
        wait_for<screens::Results>();
    }
    void leave_for_the_title() {
        tick({Button::pause});
        click(static_cast<int>(screens::Pause::Entry::title));
    }
    const screens::Results::Report& report() const { return game.stack.top_if<screens::Results>()->report; }
    static Save old_save() {
        const auto file = project_root() / "tests/fixtures/format_2/save.toml";
        return read_save(read_text_file(file), file, shipped().content);
    }

    const Content& content = shipped().content;
    Game game = Game::at_title(content);
    Journal journal;
    int saves = 0;
};

TEST_F(Campaigning, TheResultsKeepARecordAndSaveTheNextLevel) {
    click(screens::Title::Entry::new_game);
    take_the_exit();
    EXPECT_TRUE(report().is_best);
    EXPECT_EQ(game.records[0].best, report().result);
    EXPECT_EQ(content.levels.at(game.saved.value().level_index).name, "cliff_scaffolds");
    EXPECT_EQ(game.saved.value().score, LevelScore{});
}

TEST_F(Campaigning, RecordsOutliveNewGame) {
    click(screens::Title::Entry::new_game);
    take_the_exit();
    wait_for<screens::Play>();
    for (int count = 0; count < ticks_per_second; ++count) tick();
    leave_for_the_title();
    const Records before = game.records;
    ASSERT_TRUE(before[1].is_reached);

    click(screens::Title::Entry::new_game);
    click(static_cast<int>(screens::Confirm::Entry::yes));
    tick();
    EXPECT_EQ(game.saved.value().level_index, content.first_level);
    EXPECT_EQ(game.records, before);
}

TEST_F(Campaigning, AnOlderSaveOpensTheLevelsUpToItsOwnButIsNotRankedInThatOne) {
    game = Game::at_title(content, old_save());
    EXPECT_TRUE(game.records[1].is_reached);
    EXPECT_FALSE(game.records[2].is_reached);

    click(screens::Title::Entry::resume);
    game.world.enemies.clear();
    take_the_exit();
    EXPECT_FALSE(report().is_ranked);
    EXPECT_EQ(game.records[1].best, std::nullopt);
    EXPECT_TRUE(game.saved.value().score.has_value());
}

TEST_F(Campaigning, AReplayHasNoTalksAndLeavesTheSaveAlone) {
    game = Game::at_title(content, old_save());
    click(screens::Title::Entry::levels);
    click(0);
    for (const Placement& talk : placed(game.world.level(content), "talk"))
        EXPECT_EQ(game.world.find_object(talk.id)->machine.leaf_name(), "Heard");
    game.world.hero.body.place(spots_of(game.world.level(content), "shrine").front());
    take_the_exit();
    EXPECT_TRUE(report().is_best);

    wait_for<screens::Title>();
    EXPECT_EQ(game.selected(content), "levels");
    EXPECT_EQ(game.saved, old_save());
    EXPECT_EQ(saves, 0);
}

TEST_F(Campaigning, ABossAloneStartsAtHisDoorAndEndsWhenHeFalls) {
    for (const std::size_t course : {2U, 4U}) {
        game.records.at(course).is_reached = true;
        click(screens::Title::Entry::levels);
        click(static_cast<int>(course));
        World& world = game.world;
        ASSERT_EQ(world.enemies.size(), 1);
        for (int left = 5 * ticks_per_second; left > 0 && !world.boss_fight; --left)
            game.tick(content, {{Button::right}, {}}, journal);
        ASSERT_TRUE(world.boss_fight);

        world.enemies[0].health = 1;
        world.launch(Missile::from(MissileKind::bomb, world.enemies[0].body.centre(), {}));
        wait_for<screens::Results>();
        EXPECT_EQ(report().par, content.courses.at(course).par);
        EXPECT_EQ(report().result.secrets, 0);
        EXPECT_EQ(game.records.at(course).best, report().result);
        wait_for<screens::Title>();
    }
    EXPECT_EQ(saves, 0);
}

TEST_F(Campaigning, ATalkIsSavedWithItsAnswerAndIsNotToldAgain) {
    click(screens::Title::Entry::new_game);
    tick();
    const Placement talk = placed(game.world.level(content), "talk").front();
    game.world.hero.body.place(talk.feet());
    wait_for<screens::Dialogue>();
    wait_for<screens::Play>();

    game.world = read_save(write_save(game.saved.value(), content), "save.toml", content).resume(content);
    EXPECT_TRUE(game.world.answers.test(content.story.find_answer("keep_it_warm").value()));
    game.world.hero.body.place(talk.feet());
    for (int count = 0; count < ticks_per_second; ++count) tick();
    EXPECT_TRUE(game.stack.top_is<screens::Play>());
}

TEST_F(Campaigning, LeavingForTheTitleTakesBackNoWound) {
    click(screens::Title::Entry::new_game);
    tick();
    game.tick(content, {}, journal, StagedBlow{10});
    const int saves_before = saves;
    leave_for_the_title();
    EXPECT_EQ(saves, saves_before + 1);
    click(screens::Title::Entry::resume);
    EXPECT_EQ(game.world.score.wounds, 1);
}

TEST_F(Campaigning, ABeatenBossWaitsThroughASaveUntilHeHasSpoken) {
    const Level& level = content.levels.at(old_save().level_index);
    Save save = old_save();
    save.checkpoint.defeated.push_back(std::ranges::find(level.enemies, &enemy_kind("duelist"), &EnemyPost::kind)->id);
    game = Game::at_title(content, save);
    click(screens::Title::Entry::resume);
    ASSERT_NE(game.world.first_boss(), nullptr);
    EXPECT_TRUE(game.world.first_boss()->is<behaviour::Dead>());
    EXPECT_EQ(game.world.objects.size(), save.checkpoint.objects.size()) << "he drops nothing twice";

    game.world.hero.body.place(level.arena()->feet());
    wait_for<screens::Dialogue>();
    wait_for<screens::Play>();
    EXPECT_EQ(game.saved.value().resume(content).first_boss(), nullptr);
}

TEST(LevelScore, CountsAFallAsAWoundAndADeathTakesNothingBack) {
    Played played(
        "map\n.@....\n##^^##\n######\nend\nhold right\nuntil score.wounds = 1\nrelease right\nwait 120\n"
        "hit 100 front\nuntil deaths = 1\nexpect score.wounds = 2");
    EXPECT_TRUE(played.runner.run()) << played.runner.failure().value_or("");
    EXPECT_EQ(played.world().score.ticks, played.runner.game().ticks);
}

}  // namespace
}  // namespace dusk

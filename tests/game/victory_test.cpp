// A won fight stays won, whatever kills her afterwards.
#include <gtest/gtest.h>

#include "content/save_file.hpp"
#include "game/objects/arena.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

/// A campaign in which she has just struck the last blow in the temple's arena.
class Victory : public testing::Test {
protected:
    Victory() {
        tick({Button::confirm});
        world.enter_level(content, content.find_level("temple_gate").value());
        tick();
        const EnemyData* boss = world.first_boss();
        world.enemies[static_cast<std::size_t>(boss - world.enemies.begin())].health = 1;
        world.hero.body.place(boss->body.feet - Vec{px(80), 0});
        for (int step = 0; step < 5; ++step) tick();
        was_shut_in = world.boss_fight.has_value();
        for (int step = 0; step < 60 && !boss->is_dead(); ++step) request = tick({Button::shoot});
    }

    Request tick(Buttons pressed = {}, std::optional<StagedBlow> blow = {}) {
        return game.tick(content, {pressed, pressed}, journal, blow);
    }
    bool is_cleared(World& in) const {
        return in.find_object(placed(in.level(content), "arena").at(0).id)->is<arena::Cleared>();
    }

    const Content& content = shipped().content;
    Game game = Game::at_title(content);
    World& world = game.world;
    Journal journal;
    Request request{};
    bool was_shut_in = false;
};

TEST_F(Victory, OutlivesHerDeath) {
    ASSERT_TRUE(was_shut_in);
    const std::size_t with_loot = world.objects.size();
    for (int step = 0; step < 600 && world.tally.deaths == 0; ++step) tick({}, StagedBlow{999, false});
    for (int step = 0; step < 300; ++step) tick();
    ASSERT_EQ(world.tally.deaths, 1);
    EXPECT_TRUE(world.first_boss()->is_dead());
    EXPECT_FALSE(world.boss_fight);
    EXPECT_EQ(world.objects.size(), with_loot);

    world.hero.body.place(world.first_boss()->body.feet);
    tick();
    EXPECT_TRUE(is_cleared(world));
}

TEST_F(Victory, IsSavedAtOnce) {
    EXPECT_EQ(request, Request::save);
    const Vec arena = world.hero.body.feet;
    world = read_save(write_save(game.saved.value(), content), "save.toml", content).resume(content);
    EXPECT_TRUE(world.is_boss_beaten(content));
    world.hero.body.place(arena);
    tick();
    EXPECT_TRUE(is_cleared(world));
}

TEST_F(Victory, IsNotWonAgainByLoadingIt) {
    const World resumed = game.saved.value().resume(content);
    ASSERT_NE(resumed.first_boss(), nullptr) << "he stays until he has had his say";
    EXPECT_TRUE(resumed.first_boss()->is<behaviour::Dead>());
    EXPECT_FALSE(resumed.wants_save);
    EXPECT_TRUE(resumed.random == World::begin(content, resumed.level_index).random);
}

TEST_F(Victory, TellsThePictureWhenSheIsPutBeforeHim) {
    for (int step = 0; step < 600 && !journal.has(CueKind::talk_open); ++step) {
        ASSERT_FALSE(journal.has(CueKind::hero_moved));
        tick();
    }
    EXPECT_TRUE(journal.has(CueKind::hero_moved));
    EXPECT_EQ(std::abs(world.hero.body.feet.x - world.first_boss()->body.feet.x), px(64));
}

}  // namespace
}  // namespace dusk

// What a scenario cannot set up: shrines, secrets, the arena, exits and other tunings.
#include <gtest/gtest.h>

#include "support/shipped.hpp"

namespace dusk {
namespace {

/// The flat floor, furnished by the test. Places are in px to the right of her start.
class Furnished : public testing::Test {
protected:
    Level& level() { return played.scenario.assets.content.levels.back(); }
    Vec spot(int offset) { return level().start + Vec{px(offset), 0}; }
    Box area(int from, int to) { return {spot(from).x, 0, spot(to).x, level().start.y}; }

    void begin() {
        game = Game::in_level(played.content(), played.content().levels.size() - 1);
        wait(1);
    }
    void wait(int ticks, Buttons held = {}) {
        for (int tick = 0; tick < ticks; ++tick) game.tick(played.content(), {held, {}}, journal);
    }
    void go_to(int offset) {
        game.world.hero.body.place(spot(offset));
        wait(1);
    }
    void die() {
        game.world.hero.mercy = 0;
        game.tick(played.content(), {}, journal, StagedBlow{1000});
        wait(played.content().tuning.hero.death);
    }
    void slay(std::size_t index) {
        game.world.enemies[index].health = 1;
        game.world.launch(Missile::from(MissileKind::bomb, game.world.enemies[index].body.centre(), {}));
        wait(1);
    }

    Played played{""};
    Game game;
    Journal journal;
};

TEST_F(Furnished, AShrineHealsHerAndSheReturnsToItWithWhatSheCarriedThere) {
    level().shrines = {spot(500)};
    level().pickups = {{item_called("herb"), 1, spot(200)}, {item_called("iron"), 1, spot(700)}};
    begin();
    game.world.hero.health = 10;
    go_to(200);
    go_to(500);
    EXPECT_EQ(game.world.hero.health, 100);
    go_to(700);
    die();

    EXPECT_EQ(game.world.hero.body.feet, spot(500));
    EXPECT_EQ(game.world.bag.count(item_called("herb")), 1);
    EXPECT_EQ(game.world.bag.count(item_called("iron")), 0);
    go_to(700);
    EXPECT_EQ(game.world.bag.count(item_called("iron")), 1);
}

TEST_F(Furnished, OnlyEnemiesBeyondTheShrineComeBack) {
    level().shrines = {spot(1000)};
    level().enemies = {{EnemyKind::swordsman, spot(500)}, {EnemyKind::swordsman, spot(1500)}};
    begin();
    slay(0);
    slay(1);
    go_to(1000);
    die();
    EXPECT_TRUE(game.world.enemies[0].is_dead());
    EXPECT_FALSE(game.world.enemies[1].is_dead());
}

TEST_F(Furnished, ASecretCountsOnceEvenAcrossADeath) {
    level().secrets = {area(100, 120), area(900, 920)};
    begin();
    go_to(110);
    die();
    go_to(110);
    EXPECT_EQ(game.world.tally.secrets_found, 1);
    EXPECT_EQ(game.world.tally.secrets, 2);
    EXPECT_EQ(game.world.tally.deaths, 1);
}

TEST_F(Furnished, TheGatesHoldHerUntilSheOrTheChiefFalls) {
    level().arena = area(160, 1600);
    level().enemies = {{EnemyKind::chief, spot(1400)}};
    begin();
    go_to(300);
    wait(120, {Button::left});
    EXPECT_EQ(game.world.hero.body.box().left, spot(160).x);
    EXPECT_NE(game.world.boss(), nullptr);
    die();
    EXPECT_EQ(game.world.boss(), nullptr);

    go_to(300);
    slay(0);
    wait(400, {Button::left});
    EXPECT_LT(game.world.hero.body.feet.x, spot(100).x);
}

TEST_F(Furnished, AnExitLeadsOnWithHerBagAndTheLastOneToTheEnding) {
    level().exits = {{area(100, 120), "cliff_scaffolds"}, {area(200, 220), ""}};
    begin();
    game.world.bag.add(item_called("potion"));
    go_to(110);
    wait(60);
    EXPECT_EQ(game.world.level(played.content()).name, "cliff_scaffolds");
    EXPECT_EQ(game.world.bag.count(item_called("potion")), 1);

    begin();
    go_to(210);
    wait(60);
    EXPECT_EQ(game.stack.top_name(), "Ending");
}

TEST_F(Furnished, NoAirControlMakesAJumpFullyCommitted) {
    played.scenario.assets.content.tuning.air.air_control = 0;
    begin();
    wait(20, {Button::right});
    wait(1, {Button::right, Button::jump});
    wait(30, {Button::left, Button::jump});
    EXPECT_EQ(game.world.hero.body.velocity.x, played.content().tuning.ground.walk_speed);
}

TEST_F(Furnished, LosingTheFloorEndsDefendAndUseItem) {
    for (const Button button : {Button::defend, Button::item}) {
        begin();
        game.world.hero.health = 10;
        game.world.bag.add(item_called("potion"));
        wait(2, {button});
        ASSERT_FALSE(game.world.hero.is<action::Ready>());
        game.world.hero.body.feet.y -= px(20);
        wait(1, {button});
        EXPECT_TRUE(game.world.hero.is<movement::Fall>());
        EXPECT_TRUE(game.world.hero.is<action::Ready>());
    }
}

}  // namespace
}  // namespace dusk

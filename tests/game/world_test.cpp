// What a scenario cannot set up: shrines, secrets, the arena, exits and other tunings.
#include <gtest/gtest.h>

#include "support/furnished.hpp"

namespace dusk {
namespace {

TEST_F(Furnished, AShrineHealsHerAndSheReturnsToItWithWhatSheCarriedThere) {
    place(level(), "shrine", spot(500));
    place(level(), "pickup", spot(200), {{"item", item_called("herb")}});
    place(level(), "pickup", spot(700), {{"item", item_called("iron")}});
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

TEST_F(Furnished, WhoWasDeadWhenSheTouchedTheShrineStaysDeadWhereverHeStood) {
    place(level(), "shrine", spot(400));
    for (const int offset : {-400, -700, 800, 900}) post(level(), "swordsman", spot(offset));
    begin();
    slay(0);
    slay(2);
    go_to(400);
    go_to(100);
    slay(1);
    slay(3);
    ASSERT_TRUE(std::ranges::all_of(game.world.enemies, &EnemyData::is_dead));
    die();
    std::vector<bool> are_dead;
    for (const EnemyData& enemy : game.world.enemies) are_dead.push_back(enemy.is_dead());
    EXPECT_EQ(are_dead, (std::vector{true, false, true, false}));
}

TEST_F(Furnished, OfTwoShrinesThatOverlapTheFirstIsHerCheckpoint) {
    for (const int offset : {100, 110}) place(level(), "shrine", spot(offset));
    begin();
    go_to(105);
    die();
    EXPECT_EQ(game.world.hero.body.feet, spot(100));
}

TEST_F(Furnished, AnEnemyWhoIsPostedOnALiftComesBackOnIt) {
    place(level(), "shrine", spot(-100));
    const int lift = place(level(), "lift", area(500, 800), {{"wait", 1}}).id;
    level().objects.back().path.points = {spot(500, 64), spot(800, 64)};
    post(level(), "crossbowman", spot(510, 64));
    begin();
    wait(100);
    go_to(-100);
    go_to(0);
    die();
    wait(30);
    const Body& deck = game.world.find_object(lift)->body;
    EXPECT_GT(deck.feet.x, spot(600).x);
    EXPECT_EQ(game.world.enemies[0].body.feet, (Vec{deck.feet.x + px(10), deck.box().top}));
}

TEST_F(Furnished, OnlyWhatIsNearHerIsAwake) {
    post(level(), "swordsman", spot(3000));
    level().enemies.back().patrol = px(100);
    place(level(), "shrine", spot(3000));
    begin();
    const EnemyData asleep = game.world.enemies[0];
    wait(30);
    EXPECT_EQ(game.world.enemies[0], asleep);
    EXPECT_TRUE(game.world.awake(played.content()).objects.empty());

    go_to(2200);
    wait(30);
    EXPECT_NE(game.world.enemies[0].body.feet, asleep.body.feet);
    EXPECT_EQ(game.world.awake(played.content()).objects.size(), 1U);
}

TEST_F(Furnished, ASecretCountsOnceEvenAcrossADeath) {
    place(level(), "secret", area(100, 120));
    place(level(), "secret", area(900, 920));
    begin();
    go_to(110);
    die();
    go_to(110);
    EXPECT_EQ(game.world.tally.secrets_found, 1);
    EXPECT_EQ(game.world.tally.secrets, 2);
    EXPECT_EQ(game.world.tally.deaths, 1);
}

TEST_F(Furnished, TheGatesHoldHerUntilSheOrTheChiefFalls) {
    place(level(), "arena", area(160, 1600));
    post(level(), "chief", spot(1400));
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
    place(level(), "exit", area(100, 120), {{"next", 0, "cliff_scaffolds"}});
    place(level(), "exit", area(200, 220));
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

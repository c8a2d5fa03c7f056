#include "content/save_file.hpp"
#include "support/furnished.hpp"

namespace dusk {
namespace {

/// A room from 100 to 500 px, with one bandit in it and two waves to come.
class Encounter : public Furnished {
protected:
    Encounter() {
        const auto gate_at = [this](int offset, int open) {
            return place(level(), "gate", Box::standing_at(spot(offset), {px(16), px(64)}), {{"open", open}}).id;
        };
        way_in = gate_at(92, 1);
        way_out = gate_at(508, 0);
        Placement& room = place(level(), "encounter", area(100, 500), {{"reward", item_called("potion")}});
        room.targets = {way_in, way_out};
        encounter = room.id;
        post(level(), "swordsman", spot(450));
        for (const int wave : {1, 5}) post(level(), "swordsman", spot(400)).wave = wave;
        place(level(), "shrine", spot(600));
        begin();
    }
    void win() {
        go_to(200);
        for (std::size_t index = 0; index < 3; ++index) {
            ASSERT_TRUE(until([&] { return enemy(index).is_in_play(); }));
            slay(index);
        }
        ASSERT_TRUE(until([this] { return state_of(way_out) == "Open"; }));
    }

    int way_in = 0;
    int way_out = 0;
    int encounter = 0;
};

TEST_F(Encounter, ShutsHerInAndBringsOneWaveAtATime) {
    go_to(120);
    EXPECT_EQ(state_of(encounter), "Waiting") << "she is still in the doorway";
    go_to(200);
    wait(60);
    EXPECT_EQ(state_of(way_in), "Closed");
    EXPECT_EQ(state_of(way_out), "Closed");
    shoot_at(enemy(1).body.centre());
    EXPECT_EQ(enemy(1).health, 50);
    slay(0);
    EXPECT_TRUE(until([this] { return journal.has(CueKind::entrance); }));
    EXPECT_EQ(enemy(1).leaf_name(), "Entering");
    EXPECT_TRUE(enemy(2).is_offstage());
}

TEST_F(Encounter, EndsClearedWithARewardAndStaysSoInASave) {
    win();
    wait(60);
    EXPECT_EQ(state_of(encounter), "Cleared");
    EXPECT_EQ(state_of(way_in), "Open");
    EXPECT_EQ(game.world.bag.count(item_called("potion")), 1);
    go_to(600);
    game.world = read_save(write_save(Save::of(game.world), played.content()), "save.toml", played.content())
                     .resume(played.content());
    go_to(200);
    wait(100);
    EXPECT_EQ(state_of(way_out), "Open");
    EXPECT_EQ(game.world.bag.count(item_called("potion")), 1);
}

TEST_F(Encounter, BeginsAgainAfterADeath) {
    go_to(200);
    slay(0);
    wait(60);
    die();
    EXPECT_EQ(state_of(way_in), "Open");
    EXPECT_TRUE(enemy(0).is_in_play());
    EXPECT_TRUE(enemy(1).is_offstage());
    win();
}

TEST_F(Encounter, LetsHerBackInIfSheSlipsOut) {
    go_to(200);
    wait(30);
    go_to(0);
    wait(60);
    EXPECT_EQ(state_of(way_in), "Open");
    EXPECT_EQ(state_of(way_out), "Closed");
    win();
}

TEST_F(Encounter, AGateThatAnEarlierFightOpenedOpensAgainIfSheSlipsOut) {
    place(level(), "encounter", area(516, 900)).targets = {way_out};
    post(level(), "swordsman", spot(880));
    begin();
    win();
    go_to(560);
    ASSERT_TRUE(until([this] { return state_of(way_out) == "Closed"; }));
    go_to(300);
    EXPECT_TRUE(until([this] { return state_of(way_out) == "Open"; }));
}

TEST_F(Encounter, ItsLiftRunsEvenIfSheBoardsAfterTheFight) {
    Placement& placed = place(level(), "lift", area(276, 324), {{"called", 1}});
    placed.path.points = {spot(300, 96), spot(300, 160)};
    const int lift = placed.id;
    std::ranges::find(level().objects, encounter, &Placement::id)->targets.push_back(lift);
    begin();
    win();
    wait(120);
    EXPECT_EQ(state_of(lift), "AtStart");
    game.world.hero.body.place(spot(300, 96));
    EXPECT_TRUE(until([&] { return state_of(lift) == "AtEnd"; }));
    go_to(200);
    EXPECT_TRUE(until([&] { return state_of(lift) == "AtStart"; }));
    EXPECT_EQ(state_of(way_out), "Open");
}

TEST_F(Encounter, DoesNotWaitForOneWhoIsOutOfReach) {
    go_to(200);
    enemy(0).body.place(spot(700));
    EXPECT_TRUE(until([this] { return enemy(1).is_in_play(); }));
}

}  // namespace
}  // namespace dusk

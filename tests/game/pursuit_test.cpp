// Bandits follow her off their own floor, where the map says so.
#include "support/furnished.hpp"

namespace dusk {
namespace {

struct Ground {
    std::string name;
    Tile tile{};
    int from = 0, to = 0, top = 0, bottom = 0;  // the block that is painted
    int her_height = 0;
    int his_height = 0;
};

class Pursuit : public Furnished, public testing::WithParamInterface<Ground> {
protected:
    bool comes_to_blows(bool pursues) {
        const Ground& ground = GetParam();
        for (int height = ground.top; height > ground.bottom; height -= tile_px)
            paint(ground.tile, ground.from, ground.to, height);
        post(level(), "swordsman", spot(160, ground.his_height)).pursues = pursues;
        begin();
        game.world.hero.body.place(spot(0, ground.her_height));
        return until([this] { return journal.has(CueKind::hurt); });
    }
};

INSTANTIATE_TEST_SUITE_P(Grounds, Pursuit,
                         testing::Values(Ground{"up_a_ledge", Tile::rock, -64, 48, 32, 0, 32},
                                         Ground{"up_a_cliff", Tile::rock, -64, 16, 64, 0, 64},
                                         Ground{"up_a_plank", Tile::plank, -48, 48, 64, 48, 64},
                                         Ground{"over_a_step", Tile::rock, 64, 96, 16, 0},
                                         Ground{"over_a_pit", Tile::air, 64, 112, 0, -64},
                                         Ground{"over_spikes", Tile::spikes, 64, 96, 16, 0},
                                         Ground{"down_a_ledge", Tile::rock, 96, 256, 48, 0, 0, 48},
                                         Ground{"through_a_plank", Tile::plank, -256, 256, 80, 64, 0, 80}),
                         [](const auto& ground) { return ground.param.name; });

TEST_P(Pursuit, ReachesHer) {
    EXPECT_TRUE(comes_to_blows(true)) << enemy().path() << " at " << to_px(enemy().body.feet.x - spot(0).x);
}

TEST_P(Pursuit, IsLeftOutOfAnOldMap) { EXPECT_FALSE(comes_to_blows(false)); }

TEST_F(Furnished, APursuerDoesNotJumpToHisDeathButAProwlerGetsAcross) {
    for (int height = 0; height > -64; height -= tile_px) paint(Tile::air, 48, 160, height);
    post(level(), "swordsman", spot(200)).pursues = true;
    post(level(), "prowler", spot(175));
    begin();
    EXPECT_TRUE(until([this] { return enemy(1).body.on_ground && enemy(1).body.feet.x < spot(48).x; }));
    wait(120);
    EXPECT_GT(enemy(0).body.feet.x, spot(160).x);
    EXPECT_FALSE(enemy(0).is_dead());
}

TEST_F(Furnished, ABanditLeavesCoverWhenSheMovesAndDoesNotFire) {
    for (int height = 0; height > -64; height -= tile_px) paint(Tile::air, 64, 160, height);
    post(level(), "swordsman", spot(200));
    begin();
    shoot_at(enemy().body.centre());
    ASSERT_TRUE(until([this] { return enemy().leaf_name() == "Cover"; }));
    go_to(40);
    wait(10);
    EXPECT_NE(enemy().leaf_name(), "Cover");
}

TEST_F(Furnished, ABulletFromAfarRousesABruteThroughHisShield) {
    post(level(), "brute", spot(600));
    begin();
    shoot_at(enemy().body.centre() - Vec{px(4), 0});
    EXPECT_EQ(enemy().health, played.content().tuning.of(enemy().kind()).health);
    EXPECT_EQ(enemy().leaf_name(), "Notice");
}

TEST_F(Furnished, BanditsDoNotStayInsideEachOther) {
    for (const char* kind : {"swordsman", "swordsman", "spearman", "brute", "crossbowman"})
        post(level(), kind, spot(200));
    begin();
    wait(ticks_per_second);
    std::map<std::pair<std::size_t, std::size_t>, int> overlapping_for;
    for (int step = 0; step < 1200; ++step) {
        game.world.hero.health = 100;
        tick({step / 60 % 2 == 0 ? Button::left : Button::right});
        for (std::size_t one = 0; one < game.world.enemies.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                int& ticks = overlapping_for[{one, other}];
                ticks = enemy(one).body.box().overlaps(enemy(other).body.box()) ? ticks + 1 : 0;
                ASSERT_LT(ticks, ticks_per_second / 2) << one << " and " << other << " at tick " << step << ", in "
                                                       << enemy(one).path() << " and " << enemy(other).path();
            }
        }
    }
}

}  // namespace
}  // namespace dusk

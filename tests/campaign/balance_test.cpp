// The fights ask for the moves that the game teaches, and forgive someone who is still learning them.
#include <gmock/gmock.h>

#include "campaign/outing.hpp"

namespace dusk {
namespace {

std::vector<Masher> every_masher() {
    std::vector<Masher> mashers;
    for (const bool runs : {true, false}) {
        for (const int attack_every : {4, 7, 10, 14, 25}) {
            for (const int jump_every : {0, 20, 35, 50, 70, 110}) mashers.push_back({attack_every, jump_every, runs});
        }
    }
    return mashers;
}

class HardEnemy : public testing::TestWithParam<std::string_view> {
protected:
    void SetUp() override { ASSERT_FALSE(duels_.empty()); }

    const std::vector<Duel> duels_ = Duel::with_every(GetParam());
};

INSTANTIATE_TEST_SUITE_P(Balance, HardEnemy, testing::Values("brute", "chief"),
                         [](const auto& kind) { return std::string(kind.param); });

TEST_P(HardEnemy, BeatsAPlayerWhoOnlyRunsJumpsAndMashes) {
    int seed = 0;
    for (const Duel& duel : duels_) {
        for (const Masher& masher : every_masher()) {
            const Outing outing = duel.fight(masher, ++seed);
            EXPECT_EQ(outing.game.world.hero.health, 0)
                << "attack every " << masher.attack_every << ", jump every " << masher.jump_every << ", runs "
                << masher.runs << "; " << outing.whereabouts();
        }
    }
}

TEST_P(HardEnemy, LosesToAGoodPlayerWithAnEmptyBag) {
    for (const Duel& duel : duels_) {
        for (int seed = 0; seed < 4; ++seed) {
            const Outing outing = duel.fight(player_with(expert, seed), seed);
            EXPECT_TRUE(outing.game.world.enemies[0].is_dead()) << "seed " << seed << "; " << outing.whereabouts();
        }
    }
}

TEST(Balance, ANewcomerFinishesInTenToFifteenMinutesAndNoLevelIsAWall) {
    for (int seed = 0; seed < 2; ++seed) {
        SCOPED_TRACE(seed);
        const Outing outing = play_campaign(player_with(newcomer, seed));
        ASSERT_TRUE(outing.has_ended()) << outing.whereabouts();
        EXPECT_THAT(outing.game.ticks,
                    testing::AllOf(testing::Ge(10 * ticks_per_minute), testing::Le(15 * ticks_per_minute)));
        for (const auto& [level, score] : outing.levels) {
            EXPECT_LE(score.deaths, 3) << level;
            EXPECT_THAT(score.first_fight, testing::Optional(testing::Le(20 * ticks_per_second))) << level;
        }
    }
}

}  // namespace
}  // namespace dusk

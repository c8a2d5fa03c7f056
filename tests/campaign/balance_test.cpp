// The fights ask for the moves that the game teaches, and forgive someone who is still learning them.
// docs/balance.md has the same figures from more seeds.
#include <gmock/gmock.h>

#include "campaign/shipped.hpp"

namespace dusk {
namespace {

constexpr int seeds = 12;

int wins_in(const Trial& trial, const Skill& skill, int tries = seeds) {
    int wins = 0;
    for (int seed = 0; seed < tries; ++seed)
        wins += trial.is_won(trial.fight(shipped_guidebook(), skill, seed)) ? 1 : 0;
    return wins;
}

/// Of all her tries at every encounter but the first, which anyone is meant to win.
int percent_won_by(const Skill& skill, int tries = seeds) {
    const std::vector<Trial> trials = campaign_encounters();
    int wins = 0;
    for (std::size_t index = 1; index < trials.size(); ++index) wins += wins_in(trials[index], skill, tries);
    return 100 * wins / (tries * (static_cast<int>(trials.size()) - 1));
}

TEST(Expert, FinishesWithEveryMoveAndNoHoardOfMedicine) {
    for (int seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const Outing outing = play_campaign(shipped_guidebook(), expert, seed);
        ASSERT_TRUE(outing.has_ended()) << outing.whereabouts();
        for (const std::string_view move : taught_moves) EXPECT_TRUE(outing.score.moves.contains(move)) << move;
        EXPECT_LE(potions_and_elixirs(outing.game.world.bag, shipped().content.items), 8);
    }
}

TEST(Expert, BeatsEachBossUnhurtAtLeastOnce) {
    ASSERT_EQ(campaign_bosses().size(), 2U);
    for (const Trial& boss : campaign_bosses()) {
        int flawless = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const Score::Fight fight = boss.score_of(boss.fight(shipped_guidebook(), expert, seed));
            if (fight.is_won && fight.damage == 0) ++flawless;
        }
        EXPECT_GT(flawless, 0) << "in level " << boss.level;
    }
}

TEST(Expert, WinsEveryEncounterWithAnEmptyBag) {
    for (const Trial& trial : campaign_encounters()) EXPECT_EQ(wins_in(trial, expert), seeds) << trial.room->id;
}

TEST(Newcomer, FinishesInEighteenToTwentyEightMinutesAndNoPlaceIsAWall) {
    using testing::AllOf, testing::Ge, testing::Le;
    int deaths = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        SCOPED_TRACE(seed);
        const Outing outing = play_campaign(shipped_guidebook(), newcomer, seed);
        ASSERT_TRUE(outing.has_ended()) << outing.whereabouts();
        EXPECT_THAT(outing.game.ticks, AllOf(Ge(18 * ticks_per_minute), Le(28 * ticks_per_minute)));
        EXPECT_LE(outing.score.most_deaths_in_one_place(), 5);
        for (const auto& [level, score] : outing.score.levels) {
            EXPECT_THAT(score.first_blow, testing::Optional(Le(20 * ticks_per_second))) << "in level " << level;
        }
        deaths += outing.game.world.tally.deaths;
    }
    EXPECT_GE(deaths, seeds);
}

TEST(Runner, IsStoppedByAFightInEveryLevel) {
    for (const std::string_view name : campaign_levels) {
        for (int seed = 0; seed < seeds / 2; ++seed) {
            const Outing outing = play_level(shipped_guidebook(), runner, seed, level_called(name));
            EXPECT_TRUE(outing.is_stuck()) << name << ", seed " << seed;
            EXPECT_FALSE(outing.score.levels.at(level_called(name)).fights.empty()) << outing.whereabouts();
        }
    }
}

TEST(Masher, WinsTheFirstEncounterAndLosesMostOfTheRest) {
    EXPECT_EQ(wins_in(campaign_encounters().at(0), masher), seeds);
    EXPECT_LT(percent_won_by(masher), 50);
}

TEST(Masher, LosesToBothBossesInEveryRhythm) {
    for (const Trial& boss : campaign_bosses()) EXPECT_EQ(wins_in(boss, masher, Rhythm::count), 0) << boss.level;
}

TEST(Masher, NeverGetsThroughTheCampaign) {
    for (int seed = 0; seed < seeds / 3; ++seed)
        EXPECT_FALSE(play_campaign(shipped_guidebook(), masher, seed).has_ended()) << "seed " << seed;
}

TEST(Turtle, LosesOrStallsInMostEncounters) { EXPECT_LT(percent_won_by(turtle), 50); }

// She has fewer tries, since a stall takes a minute of play to show.
TEST(Sniper, LosesOrStallsInMostEncounters) { EXPECT_LT(percent_won_by(sniper, seeds / 3), 50); }

TEST(Bosses, FallToNeitherTheTurtleNorTheSniper) {
    for (const Trial& boss : campaign_bosses()) {
        for (const Skill& skill : {turtle, sniper}) {
            EXPECT_EQ(wins_in(boss, skill), 0) << "the " << skill.name << ", in level " << boss.level;
        }
    }
}

}  // namespace
}  // namespace dusk

// What the campaign is made of, and how far apart its shrines are.
#include <gmock/gmock.h>

#include "campaign/census.hpp"
#include "campaign/shipped.hpp"
#include "game/ways/reach.hpp"

namespace dusk {
namespace {

Census campaign_census() {
    const Content& content = shipped().content;
    Census census;
    for (const std::string_view name : campaign_levels) census.add(content.levels[level_called(name)], content.items);
    return census;
}

// By name, so that a reader can add a kind without having to put it in the campaign.
TEST(CampaignShape, UsesEveryKindOfBanditAndObject) {
    const Census census = campaign_census();
    for (const char* kind : {"swordsman", "crossbowman", "brute", "spearman", "prowler", "bomber", "duelist", "chief"})
        EXPECT_TRUE(census.enemies.contains(kind)) << kind;
    for (const char* kind : {"pickup", "shrine", "secret", "exit", "arena", "lever", "gate", "lift", "encounter",
                             "crumbling", "keg", "jar", "bell"})
        EXPECT_TRUE(census.objects.contains(kind)) << kind;
}

TEST(CampaignShape, HasNoKindOfBanditOverThirtyFivePerCent) {
    const Counts enemies = campaign_census().enemies;
    for (const auto& [kind, count] : enemies) EXPECT_LE(count * 100, total_of(enemies) * 35) << kind;
}

TEST(CampaignShape, HasAtMostTenShrines) { EXPECT_LE(campaign_census().objects.at("shrine"), 10); }

// By the daring search of `duskpass check`, in a copy of the level where that one encounter opens nothing.
TEST(CampaignShape, HasNineEncountersThatCannotBePassedBy) {
    constexpr int wanted = 9;
    int barring = 0;
    for (const Trial& trial : campaign_encounters()) {
        if (barring == wanted) break;
        Content content = shipped().content;
        Level& level = content.levels[trial.level];
        std::ranges::find(level.objects, trial.room->id, &Placement::id)->targets.clear();
        const std::array goals{Goal{exit_of(level)}};
        barring +=
            search_reach(content, trial.level, goals, 10 * most_rehearsed_ticks).front() == Reach::out_of_reach ? 1 : 0;
    }
    EXPECT_EQ(barring, wanted);
}

class CampaignStage : public testing::TestWithParam<std::string_view> {
protected:
    const std::size_t index_ = level_called(GetParam());
    const Level& level_ = shipped().content.levels[index_];
};

INSTANTIATE_TEST_SUITE_P(Shipped, CampaignStage, testing::ValuesIn(campaign_levels),
                         [](const auto& level) { return std::string(level.param); });

TEST_P(CampaignStage, IsNeverMoreThanFortyFiveSecondsOfRunningFromHerShrine) {
    const Outing outing = play_level(shipped_guidebook(), expert, 0, index_);
    ASSERT_FALSE(outing.is_stuck()) << outing.whereabouts();
    const WayBack back = longest_way_back(shipped_guidebook(), index_, outing.score.levels.at(index_));
    EXPECT_GT(back.ticks, 0);
    EXPECT_LE(back.ticks, 45 * ticks_per_second) << "to tile " << back.to.column << ", " << back.to.row;
}

// An old save starts there, with every gate and lever as the map has it.
TEST_P(CampaignStage, CanBeFinishedFromEveryShrineWithAnEmptyBag) {
    for (const Vec shrine : spots_of(level_, "shrine")) {
        const Outing outing = play_level(shipped_guidebook(), expert, 0, index_, shrine);
        EXPECT_FALSE(outing.is_stuck()) << "from column " << shrine.x / tile_size << ", " << outing.whereabouts();
    }
}

}  // namespace
}  // namespace dusk

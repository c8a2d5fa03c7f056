// What the campaign is made of, and how far apart its shrines are.
#include <gmock/gmock.h>

#include "campaign/shipped.hpp"
#include "game/ways/reach.hpp"

namespace dusk {
namespace {

/// How many of each kind of enemy and object the three levels have.
std::map<std::string_view, int> campaign_census() {
    std::map<std::string_view, int> census;
    for (const std::string_view name : campaign_levels) {
        const Level& level = shipped().content.levels[level_called(name)];
        for (const EnemyPost& post : level.enemies) ++census[post.kind->name];
        for (const Placement& placement : level.objects) ++census[placement.kind->name];
    }
    return census;
}

TEST(CampaignShape, UsesEveryKindOfBanditAndObject) {
    const auto census = campaign_census();
    for (const EnemyKind* kind : all_enemy_kinds())
        EXPECT_TRUE(kind->is_fixed || census.contains(kind->name)) << kind->name;
    for (const ObjectKind* kind : all_object_kinds()) EXPECT_TRUE(census.contains(kind->name)) << kind->name;
}

TEST(CampaignShape, HasNoKindOfBanditOverThirtyFivePerCent) {
    auto census = campaign_census();
    int bandits = 0;
    for (const EnemyKind* kind : all_enemy_kinds()) bandits += census[kind->name];
    for (const EnemyKind* kind : all_enemy_kinds()) EXPECT_LE(census[kind->name] * 100, bandits * 35) << kind->name;
}

TEST(CampaignShape, HasAtMostTenShrines) { EXPECT_LE(campaign_census().at("shrine"), 10); }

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

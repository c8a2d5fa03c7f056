// What the shipped levels hold. Where she can get to in them is tested in tests/campaign.
#include <gmock/gmock.h>

#include <set>

#include "support/shipped.hpp"

namespace dusk {
namespace {

constexpr int screen_columns = 40;
constexpr std::array campaign_names{"bamboo_path", "cliff_scaffolds", "temple_gate"};

std::size_t shipped_index(std::string_view name) { return shipped().content.find_level(name).value(); }
const Level& shipped_level(std::string_view name) { return shipped().content.levels[shipped_index(name)]; }

std::vector<Vec> feet_of(const auto& things) {
    std::vector<Vec> feet;
    for (const auto& thing : things) feet.push_back(thing.feet);
    return feet;
}

std::string tile_of(Vec point) {
    return "at tile " + std::to_string(point.x / tile_size) + ", " + std::to_string(point.y / tile_size);
}

/// Her shrines, signs and pickups.
std::vector<Vec> stops_in(const Level& level) {
    std::vector<Vec> stops = spots_of(level, "shrine");
    std::ranges::copy(feet_of(level.signs), std::back_inserter(stops));
    std::ranges::copy(spots_of(level, "pickup"), std::back_inserter(stops));
    return stops;
}

std::vector<EnemyPost> posts_in(const Level& level, const Box& area) {
    std::vector<EnemyPost> posts = level.enemies;
    std::erase_if(posts, [&](const EnemyPost& post) { return !area.contains_feet(post.feet); });
    return posts;
}

/// Whatever lies about, is in a jar, is won in a fight, or may be dropped by an enemy.
std::set<ItemId> items_in(const Level& level) {
    std::set<ItemId> items;
    for (const Placement& placement : level.objects) {
        for (const char* property : {"item", "reward"}) {
            if (placement.has(property)) items.insert(placement[property].number);
        }
    }
    for (const EnemyPost& post : level.enemies) {
        const auto& drops = shipped().content.tuning.of(*post.kind).drops;
        if (!post.enters_later()) items.insert(drops.begin(), drops.end());
    }
    return items;
}

class ShippedLevel : public testing::TestWithParam<std::string> {
protected:
    const Content& content_ = shipped().content;
    const Level& level_ = shipped_level(GetParam());
    const World world_ = World::begin(content_, shipped_index(GetParam()));
    const Terrain terrain_ = world_.terrain(content_);
};
class CampaignLevel : public ShippedLevel {};

std::string level_case_name(const testing::TestParamInfo<std::string>& level) { return level.param; }
INSTANTIATE_TEST_SUITE_P(Levels, ShippedLevel,
                         testing::Values("training_ground", "bamboo_path", "cliff_scaffolds", "temple_gate"),
                         level_case_name);
INSTANTIATE_TEST_SUITE_P(Levels, CampaignLevel, testing::Values("bamboo_path", "cliff_scaffolds", "temple_gate"),
                         level_case_name);

TEST_P(ShippedLevel, HasEverythingStandingOnAFloor) {
    EXPECT_TRUE(terrain_.supports(level_.start));
    for (const Vec stop : stops_in(level_)) EXPECT_TRUE(terrain_.supports(stop)) << tile_of(stop);
    for (const Vec post : feet_of(level_.enemies)) EXPECT_TRUE(terrain_.supports(post)) << tile_of(post);
}

TEST_P(ShippedLevel, LeavesHerInPeaceAtTheStartAndAtEveryShrineAndSign) {
    std::vector<Vec> rests = feet_of(level_.signs);
    std::ranges::copy(spots_of(level_, "shrine"), std::back_inserter(rests));
    rests.push_back(level_.start);
    Journal unheard = Journal::muted();
    for (const Vec rest : rests) {
        World world = world_;
        world.hero.body.place(rest);
        for (int tick = 0; tick < 6 * ticks_per_second; ++tick) world.tick(content_, {}, unheard);
        EXPECT_EQ(world.hero.health, content_.tuning.hero.health) << tile_of(rest);
    }
}

TEST_P(ShippedLevel, HasANameAndScenery) {
    EXPECT_TRUE(shipped().text.has("levels." + level_.name));
    for (int screen = 0; screen < level_.columns / screen_columns; ++screen) {
        const auto screen_of = [](const Decoration& one) { return one.bottom_left.x / tile_size / screen_columns; };
        EXPECT_GE(std::ranges::count(level_.decorations, screen, screen_of), 6) << "on screen " << screen;
    }
}

TEST_P(CampaignLevel, IsEightScreensLongAndClimbs) {
    EXPECT_GE(exit_of(level_).left - level_.start.x, 8 * screen_columns * tile_size);
    const auto [highest, lowest] = std::ranges::minmax(stops_in(level_), {}, &Vec::y);
    EXPECT_GE(lowest.y - highest.y, 12 * tile_size);
}

TEST_P(CampaignLevel, HasSecretsThatAreVeiledAndGiveLastingHealth) {
    EXPECT_GE(placed(level_, "secret").size(), 2U);
    for (const Placement& secret : placed(level_, "secret")) {
        EXPECT_EQ(secret["veiled"].number, 1) << tile_of(secret.feet());
        EXPECT_GT(secret["health"].number, 0) << tile_of(secret.feet());
    }
}

TEST_P(CampaignLevel, HasEncountersThatShutHerInBringWavesAndPayAReward) {
    EXPECT_GE(placed(level_, "encounter").size(), 3U);
    for (const Placement& encounter : placed(level_, "encounter")) {
        SCOPED_TRACE(tile_of(encounter.feet()));
        EXPECT_FALSE(encounter.targets.empty());
        EXPECT_TRUE(std::ranges::any_of(posts_in(level_, encounter.area), &EnemyPost::enters_later));
        EXPECT_NE(encounter["reward"].number, Property::no_item);
    }
}

TEST_P(CampaignLevel, HasItsFirstFightWithinTenSecondsOfWalking) {
    const Vec first = std::ranges::min(feet_of(level_.enemies), {}, &Vec::x);
    EXPECT_LE((first.x - level_.start.x) / content_.tuning.ground.walk_speed, 10 * ticks_per_second);
}

TEST(ShippedLevels, LeadOneToAnotherAndThenEnd) {
    EXPECT_EQ(placed(shipped_level("training_ground"), "exit").at(0)["next"].text, "bamboo_path");
    EXPECT_EQ(placed(shipped_level("bamboo_path"), "exit").at(0)["next"].text, "cliff_scaffolds");
    EXPECT_EQ(placed(shipped_level("cliff_scaffolds"), "exit").at(0)["next"].text, "temple_gate");
    EXPECT_EQ(placed(shipped_level("temple_gate"), "exit").at(0)["next"].text, "");
}

TEST(ShippedLevels, TheTrainingGroundIsHarmlessAndSuppliesEveryRecipe) {
    const Level& level = shipped_level("training_ground");
    EXPECT_THAT(level.enemies, testing::Each(testing::Field(&EnemyPost::kind, &enemy_kind("dummy"))));
    EXPECT_FALSE(level.enemies.empty());
    std::set<ItemId> to_hand;
    for (const Placement& pickup : placed(level, "pickup")) to_hand.insert(pickup["item"].number);
    for (const Recipe& recipe : shipped().content.items.recipes) to_hand.insert(recipe.result);
    EXPECT_EQ(to_hand.size(), shipped().content.items.all.size());
}

TEST(ShippedLevels, TheTrainingGroundsSignsTeachEveryKeyOfPlay) {
    std::string words;
    for (const Sign& sign : shipped_level("training_ground").signs) words += shipped().text[sign.text];
    for (const char* key : {"{left}", "{right}", "{down}", "{run}", "{jump}", "{attack}", "{defend}", "{shoot}",
                            "{reload}", "{dodge}", "{item}", "{next_item}", "{bag}", "{confirm}"}) {
        EXPECT_THAT(words, testing::HasSubstr(key));
    }
}

TEST(ShippedLevels, TheCampaignSuppliesEveryRecipe) {
    const Items& items = shipped().content.items;
    std::set<ItemId> to_hand;
    for (const char* name : campaign_names) to_hand.merge(items_in(shipped_level(name)));
    for (const Recipe& recipe : items.recipes) {
        EXPECT_THAT(to_hand, testing::IsSupersetOf(std::set{recipe.first, recipe.second})) << items[recipe.result].id;
        to_hand.insert(recipe.result);
    }
}

TEST(ShippedLevels, NoTwoEncountersHaveTheSameWaves) {
    std::set<std::multiset<std::pair<int, std::string_view>>> seen;
    for (const char* name : campaign_names) {
        const Level& level = shipped_level(name);
        for (const Placement& encounter : placed(level, "encounter")) {
            std::multiset<std::pair<int, std::string_view>> waves;
            for (const EnemyPost& post : posts_in(level, encounter.area)) waves.emplace(post.wave, post.kind->name);
            EXPECT_TRUE(seen.insert(waves).second) << name << " " << tile_of(encounter.feet());
        }
    }
}

TEST(SetPieces, TheBambooPathHasABridgeThatCollapses) {
    int length = 0;
    for (const Placement& floor : placed(shipped_level("bamboo_path"), "crumbling"))
        length += floor.area.right - floor.area.left;
    EXPECT_GE(length, screen_columns * tile_size);
}

TEST(SetPieces, TheCliffScaffoldsHaveAFightOnARisingLift) {
    const Level& level = shipped_level("cliff_scaffolds");
    int highest_rise = 0;
    for (const Placement& encounter : placed(level, "encounter")) {
        for (const Placement& lift : placed(level, "lift")) {
            if (std::ranges::count(encounter.targets, lift.id) > 0)
                highest_rise = std::max(highest_rise, lift.path.points.front().y - lift.path.points.back().y);
        }
    }
    EXPECT_GE(highest_rise, 12 * tile_size);
}

TEST(SetPieces, TheTempleGateIsEnteredBetweenLookouts) {
    const Level& level = shipped_level("temple_gate");
    EXPECT_GE(placed(level, "bell").size(), 2U);
    EXPECT_GE(std::ranges::count_if(level.enemies, &EnemyPost::is_lookout), 2);
    EXPECT_GE(std::ranges::count_if(level.enemies, &EnemyPost::is_called), 2);
}

TEST(ShippedLevels, EachBossWaitsInAnArenaOfOneScreenJustPastAShrine) {
    for (const auto& [name, boss] : {std::pair("cliff_scaffolds", "duelist"), std::pair("temple_gate", "chief")}) {
        SCOPED_TRACE(boss);
        const Level& level = shipped_level(name);
        const Box arena = placed(level, "arena").at(0).area;
        EXPECT_THAT(posts_in(level, arena), testing::ElementsAre(testing::Field(&EnemyPost::kind, &enemy_kind(boss))));
        EXPECT_LE(arena.right - arena.left, screen_columns * tile_size);
        const auto is_near = [&](Vec shrine) { return is_within(shrine, arena.centre(), screen_columns * tile_size); };
        EXPECT_TRUE(std::ranges::any_of(spots_of(level, "shrine"), is_near));
    }
}

}  // namespace
}  // namespace dusk

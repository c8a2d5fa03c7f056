// What the shipped levels hold. Where she can get to in them is tested in tests/campaign.
#include <gmock/gmock.h>

#include <set>

#include "support/shipped.hpp"

namespace dusk {
namespace {

constexpr int screen_columns = 40;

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

class ShippedLevel : public testing::TestWithParam<std::string> {
protected:
    const Content& content_ = shipped().content;
    const Level& level_ = shipped_level(GetParam());
    const TerrainChanges untouched_;
    const Terrain terrain_{level_, untouched_};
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
        World world = World::begin(content_, shipped_index(GetParam()));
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

TEST_P(CampaignLevel, HasASecretWithARewardInIt) {
    EXPECT_FALSE(placed(level_, "secret").empty());
    for (const Placement& placement : placed(level_, "secret")) {
        const Box secret = placement.area;
        const auto is_inside = [&](Vec feet) { return secret.overlaps(Box::standing_at(feet, {px(2), px(2)})); };
        EXPECT_TRUE(std::ranges::any_of(spots_of(level_, "pickup"), is_inside)) << tile_of(secret.centre());
    }
}

TEST_P(CampaignLevel, NeverGoesThreeScreensWithoutAShrine) {
    std::vector<int> stages{level_.start.x, exit_of(level_).left};
    for (const Vec shrine : spots_of(level_, "shrine")) stages.push_back(shrine.x);
    std::ranges::sort(stages);
    for (std::size_t stage = 1; stage < stages.size(); ++stage) {
        EXPECT_LE(stages[stage] - stages[stage - 1], 3 * screen_columns * tile_size) << "stage " << stage;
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

TEST(ShippedLevels, EachRecipeIsTaughtJustAfterItsRawIngredients) {
    struct Lesson {
        std::string_view level;
        std::string_view sign;
        std::vector<std::string_view> ingredients;
    };
    const std::vector<Lesson> lessons{
        {"bamboo_path", "signs.potion", {"herb", "water"}},
        {"cliff_scaffolds", "signs.thunder", {"saltpetre", "charcoal", "bamboo"}},
        {"temple_gate", "signs.elixir", {"herb", "water"}},
    };
    for (const Lesson& lesson : lessons) {
        const Level& level = shipped_level(lesson.level);
        const auto sign = std::ranges::find(level.signs, lesson.sign, &Sign::text);
        ASSERT_NE(sign, level.signs.end()) << lesson.sign;
        std::set<std::string_view> passed;
        for (const Placement& pickup : placed(level, "pickup")) {
            const int before = (sign->feet.x - pickup.feet().x) / tile_size;
            if (before > 0 && before < screen_columns / 2)
                passed.insert(shipped().content.items[pickup["item"].number].id);
        }
        EXPECT_THAT(passed, testing::IsSupersetOf(lesson.ingredients)) << lesson.sign;
    }
}

TEST(ShippedLevels, TheFirstBruteCannotBeJumped) {
    const Level& level = shipped_level("cliff_scaffolds");
    const auto brute = std::ranges::find(level.enemies, &enemy_kind("brute"), &EnemyPost::kind);
    ASSERT_NE(brute, level.enemies.end());
    const TerrainChanges untouched;
    const Terrain terrain(level, untouched);
    const Vec size = shipped().content.tuning.of(*brute->kind).size;
    for (const int step : {-tile_size, tile_size}) {
        for (Vec feet = brute->feet; !is_solid(terrain.at(feet - Vec{0, 1})); feet.x += step) {
            EXPECT_TRUE(terrain.has_rock(Box::standing_at(feet - Vec{0, size.y}, standing_size))) << tile_of(feet);
        }
    }
}

TEST(ShippedLevels, TheChiefWaitsInAFlatArenaJustPastAShrine) {
    const Level& level = shipped_level("temple_gate");
    const Box arena = placed(level, "arena").at(0).area;
    const auto chief = std::ranges::find(level.enemies, &enemy_kind("chief"), &EnemyPost::kind);
    ASSERT_NE(chief, level.enemies.end());
    EXPECT_TRUE(arena.overlaps(Box::standing_at(chief->feet, standing_size)));
    EXPECT_LE(arena.right - arena.left, (screen_columns - 2) * tile_size);  // both gates are in the picture

    const TerrainChanges untouched;
    const Terrain terrain(level, untouched);
    EXPECT_FALSE(terrain.has_rock(arena));
    for (int x = arena.left; x < arena.right; x += tile_size) EXPECT_EQ(terrain.at({x, arena.bottom}), Tile::rock);

    const Vec last_shrine = std::ranges::max(spots_of(level, "shrine"), {}, &Vec::x);
    EXPECT_THAT(arena.left - last_shrine.x, testing::AllOf(testing::Gt(0), testing::Le(10 * tile_size)));
    EXPECT_GT(exit_of(level).left, arena.right);
}

}  // namespace
}  // namespace dusk

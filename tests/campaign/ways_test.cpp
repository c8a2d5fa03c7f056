// The way-finder on small maps, and then as a test of the campaign's levels.
#include <gmock/gmock.h>

#include "campaign/shipped.hpp"

namespace dusk {

void PrintTo(Spot spot, std::ostream* out) { *out << "tile " << spot.column << ", " << spot.row; }

namespace {

/// Every spot that is joined to the start by air. That is more than she can reach, however she jumps or is thrown.
std::vector<Spot> spots_not_walled_off(const Level& level, const Terrain& terrain, const Ways& ways) {
    std::set<Spot> open_air;
    std::vector<Spot> edge{{level.start.x / tile_size, level.start.y / tile_size - 1}};
    while (!edge.empty()) {
        const auto [column, row] = edge.back();
        edge.pop_back();
        if (row < -1 || row >= level.rows || is_solid(terrain.at(column, row))) continue;
        if (!open_air.insert({column, row}).second) continue;
        edge.insert(edge.end(), {{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}});
    }
    return ways.spots_where([&](Spot spot) { return open_air.contains({spot.column, spot.row - 1}); });
}

std::vector<Spot> dead_ends(const Level& level, const TerrainChanges& changes, const Ways& ways, const Box& goal) {
    const Distances to_goal = ways.to(goal);
    std::vector<Spot> spots = spots_not_walled_off(level, {level, changes}, ways);
    std::erase_if(spots, [&](Spot spot) { return to_goal.contains(spot); });
    return spots;
}

/// The spots of a drawn map from which she cannot get back to where she starts.
std::vector<Spot> dead_ends_on(std::string_view rows) {
    const Played played(fmt::format("map\n{}end\n", rows));
    const Level& level = played.world().level(played.content());
    Guidebook guidebook(played.content());
    return dead_ends(level, {}, guidebook.open_ways_of(played.world().level_index),
                     Box::standing_at(level.start, low_size));
}

TEST(WayFinder, CrawlsDropsThroughPlanksAndLeapsGaps) {
    EXPECT_THAT(dead_ends_on("....................\n"
                             "....................\n"
                             "....................\n"
                             "...#==##.......#####\n"
                             "...#..##.......#####\n"
                             "......##.......#####\n"
                             "@.....##.......#####\n"
                             "########^^^^^^^#####\n"
                             "####################\n"),
                testing::IsEmpty());
}

TEST(WayFinder, SeesThatAWellTooDeepToJumpOutOfIsADeadEnd) {
    const std::string four_deep = "@...\n##.#\n##.#\n##.#\n##.#\n";
    EXPECT_THAT(dead_ends_on(four_deep + "####\n"), testing::IsEmpty());
    EXPECT_THAT(dead_ends_on(four_deep + "##.#\n####\n"), testing::ElementsAre(Spot{2, 6}));
}

class LevelWays : public testing::TestWithParam<std::string_view> {
protected:
    /// No soft lock; and from wherever she can get to, a way on with no drop to a floor that is out of the picture.
    void expect_a_way_out_from_everywhere(const Ways& ways) const {
        constexpr int rows_seen_below_her = 5;
        const Box exit = exit_of(level_);
        EXPECT_THAT(dead_ends(level_, layout_.changes, ways, exit), testing::IsEmpty());
        Ways in_sight = ways;
        in_sight.forget_drops_deeper_than(rows_seen_below_her);
        const Distances from_start = ways.from(start_);
        const Distances to_exit = in_sight.to(exit);
        EXPECT_THAT(ways.spots_where([&](Spot spot) { return from_start.contains(spot) && !to_exit.contains(spot); }),
                    testing::IsEmpty())
            << "only a blind drop leads on from these";
    }
    Ways ways() const { return shipped_guidebook().ways_of(index_, layout_); }

    const std::size_t index_ = level_called(GetParam());
    const Level& level_ = shipped().content.levels[index_];
    const Spot start_ = spot_under(level_.start);
    Layout layout_ = Layout::opened(shipped().content, index_);
};

INSTANTIATE_TEST_SUITE_P(Shipped, LevelWays,
                         testing::Values("training_ground", campaign_levels[0], campaign_levels[1], campaign_levels[2]),
                         [](const auto& level) { return std::string(level.param); });

TEST_P(LevelWays, LeadToTheExitFromEverywhereWithNothingInHand) { expect_a_way_out_from_everywhere(ways()); }

TEST_P(LevelWays, LeadToEverySecretPickupShrineAndSignAndOutAgainOnceTheRockIsBroken) {
    layout_.changes.broken.clear();
    for (int index = 0; index < std::ssize(level_.tiles); ++index) {
        if (level_.tiles[static_cast<std::size_t>(index)] == Tile::cracked) layout_.changes.broken.push_back(index);
    }
    const Ways blasted = ways();
    expect_a_way_out_from_everywhere(blasted);

    for (const Placement& placement : placed(level_, "secret")) {
        const Box secret = placement.area;
        EXPECT_TRUE(blasted.to(secret).contains(start_)) << "the secret at column " << secret.left / tile_size;
    }
    std::vector<Vec> stops = spots_of(level_, "shrine");
    for (const Sign& sign : level_.signs) stops.push_back(sign.feet);
    for (const Vec pickup : spots_of(level_, "pickup")) stops.push_back(pickup);
    const Distances from_start = blasted.from(start_);
    for (const Vec stop : stops) {
        EXPECT_TRUE(from_start.contains(spot_under(stop))) << testing::PrintToString(spot_under(stop));
    }
}

}  // namespace
}  // namespace dusk

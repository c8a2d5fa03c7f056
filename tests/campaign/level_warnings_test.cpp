// What `duskpass check` says of levels that cannot be played, and that it says nothing of those that can.
#include "content/check/level_warnings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "content/strings.hpp"
#include "game/ways/reach.hpp"
#include "support/kinds.hpp"
#include "support/shipped.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

class CheckedLevel : public testing::Test {
protected:
    /// The terrain is drawn as in a scenario. The objects are on lines 2 and on, and are placed in tiles.
    std::size_t load(std::string_view drawing, const std::vector<std::string>& objects) {
        const std::vector<std::string> rows = split(drawing, "\n ");
        std::vector<std::size_t> gids;
        for (const std::string& row : rows) {
            for (const char mark : row) gids.push_back(std::string_view(".#=^%").find(mark));
        }
        folder_.write(
            "a.tmx",
            fmt::format(
                R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="16" tileheight="16"><objectgroup>
            {}</objectgroup><layer><data encoding="csv">{}</data></layer><tileset firstgid="1">
            <tile id="0" type="rock"/><tile id="1" type="plank"/><tile id="2" type="spikes"/><tile id="3" type="cracked"/>
            <tile id="4" type="exit"><properties><property name="next" value="lost"/></properties></tile></tileset></map>)",
                rows.front().size(), rows.size(), fmt::join(objects, "\n"), fmt::join(gids, ",")));
        return assets_.find_or_load_level("a.tmx", folder_.path()).value();
    }
    void expect_none(std::string_view drawing, const std::vector<std::string>& objects) {
        EXPECT_THAT(level_warnings(assets_.content, load(drawing, objects)), testing::IsEmpty()) << drawing;
    }
    void expect_one(std::string_view drawing, const std::vector<std::string>& objects, int line,
                    std::string_view words) {
        EXPECT_THAT(level_warnings(assets_.content, load(drawing, objects)),
                    testing::ElementsAre(testing::HasSubstr(fmt::format("a.tmx:{}: warning: {}", line, words))))
            << drawing;
    }

    static std::string with(std::string_view name, std::string_view value) {
        return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
    }
    static std::string point(std::string_view type, Vec at, std::string_view inside = "", int id = 0) {
        return fmt::format(R"(<object id="{}" type="{}" x="{}" y="{}">{}</object>)", id, type, at.x * 16 + 8, at.y * 16,
                           inside);
    }
    static std::string area(std::string_view type, Box box, std::string_view inside = "", int id = 0) {
        return fmt::format(R"(<object id="{}" type="{}" x="{}" y="{}" width="{}" height="{}">{}</object>)", id, type,
                           box.left * 16, box.top * 16, (box.right - box.left) * 16, (box.bottom - box.top) * 16,
                           inside);
    }
    static std::string lever(Vec at, int target) { return point("lever", at, with("target", std::to_string(target))); }
    static std::string lift(Vec at, Vec by, std::string_view called) {
        return point("lift", at,
                     fmt::format(R"({}<polyline points="0,0 {},{}"/>)", with("called", called), by.x * 16, by.y * 16),
                     9);
    }
    static std::string rows(int count, const std::string& row) {
        return fmt::format("{} ", fmt::join(std::vector(count, row), " "));
    }

    static constexpr std::string_view no_way = "the exit cannot be reached";
    const std::string start_ = point("start", {1, 5});
    const std::string exit_ = area("exit", {19, 2, 20, 5});
    const std::string roof_ = rows(1, "####################");
    const std::string air_ = rows(4, "....................");
    const std::string hall_ = roof_ + air_ + roof_;
    ScratchFolder folder_;
    Assets assets_ = shipped();
};

TEST_F(CheckedLevel, NoShippedOrTestLevelHasAWarning) {
    for (const auto& file : files_in(project_root() / "tests/scenarios/objects", ".tmx")) {
        assets_.find_or_load_level(file.string());
    }
    for (std::size_t level = 0; level < assets_.content.levels.size(); ++level) {
        EXPECT_THAT(level_warnings(assets_.content, level), testing::IsEmpty());
    }
}

TEST_F(CheckedLevel, TheSearchFindsAllThatSheCanTouchInTheShippedLevels) {
    for (std::size_t index = 0; index < assets_.content.levels.size(); ++index) {
        const Level& level = assets_.content.levels[index];
        std::vector<Goal> goals;
        for (const char* kind : {"pickup", "jar", "shrine", "secret", "encounter", "arena", "exit"}) {
            for (const Placement& object : placed(level, kind)) {
                const bool is_a_point = object.area.left == object.area.right;
                goals.push_back({is_a_point ? Box::standing_at(object.feet(), low_size) : object.area});
            }
        }
        const std::vector<Reach> found = search_reach(assets_.content, index, goals);
        for (std::size_t goal = 0; goal < goals.size(); ++goal) {
            const Box& area = goals[goal].area;
            EXPECT_EQ(found[goal], Reach::reached)
                << level.name << ", tile " << area.centre().x / tile_size << ", " << area.bottom / tile_size;
        }
    }
}

TEST_F(CheckedLevel, AStartOrShrineNeedsSafeGround) {
    const std::string map = air_ + "........^^^......... ###...##############";
    expect_none(map, {point("start", {1, 3}), point("shrine", {7, 5}), exit_});
    expect_one(map, {point("start", {4, 5}), exit_}, 2, "the start is over a pit");
    expect_one(map, {point("start", {9, 3}), exit_}, 2, "the start is on spikes");
    expect_one(map, {start_, point("shrine", {9, 5})}, 3, "the shrine is on spikes");
    expect_one(map, {start_, point("shrine", {4, 5})}, 3, "the shrine is over a pit");
    expect_none(map, {point("start", {4, 5}), lift({4, 5}, {0, -1}, "false")});
    for (const std::string& floor : {lift({4, 5}, {0, -1}, "false"), area("crumbling", {3, 5, 6, 6})})
        expect_one(map, {start_, point("shrine", {4, 5}), floor}, 3, "the shrine is over a pit");
}

TEST_F(CheckedLevel, AWallOrAGapCutsOffTheExitUnlessSheCanPassIt) {
    expect_one(roof_ + rows(4, "..........#.........") + roof_, {start_, exit_}, 3, no_way);
    expect_none(roof_ + rows(4, "..........%.........") + roof_, {start_, exit_});
    expect_one(rows(5, "..........#.........") + roof_, {start_, exit_}, 3, no_way);
    expect_none(rows(1, "....................") + rows(4, "..........#.........") + roof_, {start_, exit_});
    const std::string sky = rows(5, "....................");
    expect_none(sky + "#####.........######", {start_, exit_});
    expect_one(sky + "#####............###", {start_, exit_}, 3, no_way);
    expect_none(sky + "#####...%%%%.....###", {start_, exit_});
}

TEST_F(CheckedLevel, AnExitCanBeTouchedInTheAirOrAtTheFootOfALongFall) {
    expect_none(air_ + air_ + roof_, {point("start", {1, 8}), area("exit", {10, 1, 11, 2})});
    expect_none(rows(5, "......") + rows(100, "###...") + "######", {start_, area("exit", {5, 104, 6, 105})});
}

TEST_F(CheckedLevel, AGateNeedsALeverThatSheCanHit) {
    const std::string gate = area("gate", {10, 1, 11, 5}, "", 7);
    expect_one(hall_, {start_, exit_, gate}, 3, no_way);
    expect_one(hall_, {start_, exit_, gate, lever({15, 5}, 7)}, 3, no_way);
    expect_none(hall_, {start_, exit_, gate, lever({5, 5}, 7)});
    expect_none(hall_, {start_, exit_, area("gate", {10, 1, 11, 5}, with("open", "true"))});
    expect_none(hall_, {start_, exit_, gate, lever({5, 5}, 7), area("gate", {16, 1, 17, 5}, "", 8), lever({14, 5}, 8)});
    // Only a bullet crosses this gap.
    expect_none(roof_ + air_ + "..............######",
                {point("start", {15, 5}), exit_, area("gate", {17, 1, 18, 5}, "", 7), lever({1, 5}, 7)});
}

TEST_F(CheckedLevel, ALiftCarriesHerIfItMovesAndHasRoom) {
    const std::string gorge = roof_ + air_ + "###................#";
    expect_none(gorge, {start_, exit_, lift({4, 5}, {13, 0}, "false")});
    expect_none(gorge, {start_, exit_, lift({17, 5}, {-13, 0}, "true"), lever({2, 5}, 9)});
    expect_one(gorge, {start_, exit_, lift({4, 5}, {2, 0}, "false")}, 3, no_way);
    expect_one(roof_ + rows(4, "..........#.........") + "###.......#........#",
               {start_, exit_, lift({4, 5}, {13, 0}, "false")}, 3, no_way);
    expect_one(gorge, {start_, lift({4, 5}, {13, 0}, "true")}, 3, "the lift is called, but nothing targets it");

    const std::string cliff = air_ + rows(12, "..............######") + roof_;
    expect_none(cliff, {point("start", {1, 16}), exit_, lift({12, 16}, {0, -12}, "false")});
    expect_one(cliff, {point("start", {1, 16}), exit_, lift({12, 16}, {0, -4}, "false")}, 3, no_way);
}

TEST_F(CheckedLevel, AnArenaNeedsRoomABossAndAWayIn) {
    const std::string arena = area("arena", {6, 0, 17, 5}, with("target", "7"));
    const std::string gate = area("gate", {18, 1, 19, 5}, "", 7);
    const std::string chief = point("chief", {11, 5});
    const std::string never = "the arena can never shut: ";
    expect_none(hall_, {start_, arena, gate, chief, exit_});
    expect_one(hall_, {start_, arena, gate}, 3, never + "the level has no boss");
    expect_one(hall_, {start_, arena, gate, point("chief", {3, 5})}, 3, never + "the chief stands outside");
    expect_one(hall_, {start_, area("arena", {9, 0, 14, 5}), chief}, 3, never + "it is too narrow");
    expect_one(roof_ + rows(4, "....#...............") + roof_, {start_, arena, gate, chief}, 3, never + "she cannot");
}

TEST_F(CheckedLevel, AnEncounterOpensItsGatesAndStartsItsLifts) {
    const std::string gate = area("gate", {10, 1, 11, 5}, "", 7);
    expect_none(hall_, {start_, exit_, gate, area("encounter", {3, 1, 10, 5}, with("target", "7"))});
    expect_one(hall_, {start_, exit_, gate, area("encounter", {11, 1, 18, 5}, with("target", "7"))}, 3, no_way);
    expect_none(roof_ + air_ + "###................#",
                {start_, exit_, lift({4, 5}, {13, 0}, "true"), area("encounter", {0, 1, 19, 5}, with("target", "9"))});
}

TEST_F(CheckedLevel, ACrumblingFloorIsABridgeOrATrapdoorAndNoGate) {
    const std::string gorge = roof_ + air_ + "###................#";
    expect_none(gorge, {start_, exit_, area("crumbling", {2, 5, 19, 6})});
    const std::string cellar = roof_ + air_ + "########...######### " + air_ + roof_;
    expect_none(cellar, {start_, area("exit", {19, 7, 20, 10}), area("crumbling", {8, 5, 11, 6})});
    expect_one(cellar, {start_, area("exit", {19, 7, 20, 10}), area("gate", {8, 5, 11, 6})}, 3, no_way);
    // The bridge must stand while the gate on it is open.
    expect_none(gorge, {start_, exit_, area("crumbling", {3, 5, 19, 6}), area("gate", {10, 1, 11, 5}, "", 7),
                        lever({2, 5}, 7)});
}

TEST_F(CheckedLevel, AKegNeedsNoWiringAndSetsOffItsNeighbours) {
    expect_none(roof_ + rows(4, "..........%.........") + roof_, {start_, exit_, point("keg", {9, 5})});
    const std::string gate = area("gate", {8, 1, 9, 5}, "", 7);
    const std::string beyond = point("keg", {15, 5}, with("target", "7"));
    expect_one(hall_, {start_, exit_, gate, beyond}, 3, no_way);
    expect_none(hall_, {start_, exit_, gate, beyond, point("keg", {7, 5}), point("keg", {11, 5})});
}

TEST_F(CheckedLevel, AnEnemyNeedsTheEncounterOrBellThatHeWaitsFor) {
    const std::string second = point("swordsman", {15, 5}, with("wave", "1"));
    expect_none(hall_, {start_, second, area("encounter", {8, 1, 18, 5})});
    expect_one(hall_, {start_, second, area("encounter", {3, 1, 12, 5})}, 3,
               "the swordsman has a wave but is in no encounter");
    for (const auto& [property, words] : {std::pair{"called", "called"}, std::pair{"lookout", "a lookout"}}) {
        const std::string enemy = point("swordsman", {15, 5}, with(property, "true"));
        expect_none(hall_, {start_, enemy, point("bell", {5, 5}, with("reach", "160"))});
        expect_one(hall_, {start_, enemy, point("bell", {5, 5}, with("reach", "100"))}, 3,
                   fmt::format("the swordsman is {}, but no bell is within reach", words));
    }
}

TEST_F(CheckedLevel, WarnsOfSlipsInPlacingAndWiring) {
    expect_one(hall_, {start_, area("gate", {10, 2, 11, 6})}, 3, "the gate is in rock");
    expect_one(hall_, {start_, point("lever", {5, 5})}, 3, "the lever is wired to nothing");
    expect_one(hall_, {start_, R"(<object gid="5" x="64" y="80" width="16" height="16"/>)"}, 5,
               "the exit's tile leads to 'lost'");
}

TEST_F(CheckedLevel, AMisspeltNextLevelIsOneErrorWithAGuess) {
    const std::string exit = area("exit", {19, 2, 20, 5}, with("next", "temple_gat"));
    const auto load_it = [&] { load(hall_, {start_, exit}); };
    EXPECT_THAT(load_it, testing::ThrowsMessage<std::exception>(testing::HasSubstr("did you mean 'temple_gate'")));
    EXPECT_THAT(level_warnings(assets_.content, assets_.content.levels.size() - 1), testing::IsEmpty());
}

TEST_F(CheckedLevel, ASearchThatRunsOutOfTimeSaysSo) {
    const std::array goals{Goal{{px(304), 0, px(320), px(80)}}};
    const std::size_t level = load(hall_, {start_});
    EXPECT_THAT(search_reach(assets_.content, level, goals, 1), testing::ElementsAre(Reach::unknown));
}

TEST_F(CheckedLevel, RandomPlayNeverStandsWhereTheSearchSaysSheCannot) {
    std::mt19937 random(1);
    std::size_t places = 0;
    for (int trial = 0; trial < 8; ++trial) {
        std::string drawing;
        for (int tile = 0; tile < 20 * 11; ++tile) {
            const bool is_by_the_start = tile % 20 < 3 && tile / 20 > 7;
            drawing += is_by_the_start ? '.' : "##=..................."[random() % 22];
            if (tile % 20 == 19) drawing += ' ';
        }
        const std::size_t level = load(drawing + roof_, {point("start", {1, 11})});
        World world = World::begin(assets_.content, level);
        Journal unheard = Journal::muted();
        std::set<std::pair<int, int>> stood;
        Intent intent;
        for (int tick = 0; tick < 3000; ++tick) {
            if (random() % 16 == 0) intent.direction = static_cast<int>(random() % 3) - 1;
            if (random() % 16 == 0) intent.run = !intent.run;
            if (random() % 16 == 0 && (intent.jump = !intent.jump)) world.hero.presses.press(Button::jump, 1);
            world.tick(assets_.content, intent, unheard);
            if (world.hero.body.on_ground) stood.emplace(world.hero.body.feet.x / tile_size, world.hero.body.feet.y);
        }
        std::vector<Goal> goals;
        for (const auto& [column, y] : stood)
            goals.push_back({{column * tile_size, y - 1, (column + 1) * tile_size, y}});
        EXPECT_THAT(search_reach(assets_.content, level, goals), testing::Each(Reach::reached)) << drawing;
        places += stood.size();
    }
    EXPECT_GT(places, 80U);
}

}  // namespace
}  // namespace dusk

// Shows that the hero's proof can fail, and that its reused world plays as a real one does.
#include "proof/hero_search.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace dusk::hero_search_test {
namespace {

constexpr Turn blow_from_behind{.blow = StagedBlow{.damage = 1, .from_front = false}};

TEST(HeroSearch, ReportsABrokenRuleWithTheShortestInput) {
    Content content = smallest_content();
    content.tuning.ground.crawl_speed = content.tuning.ground.walk_speed;
    Cell cell(content);
    EXPECT_EQ(counter_example(search_hero(cell, all_turns()).found),
              "'squatting_is_slow' is broken by this shortest input:\n"
              "  hold [ right down ], press [], on rock\n");
}

TEST(HeroSearch, ReportsAStateThatSheDoesNotLeave) {
    Content content = smallest_content();
    content.tuning.hero.hurt = 1000;
    Cell cell(content);
    EXPECT_EQ(counter_example(search_hero(cell, {blow_from_behind}).found),
              "'she can always get back to Idle and Ready' is broken by this shortest input:\n"
              "  hold [ ], press [], on rock, a blow of 1 from behind\n");
}

TEST(HeroSearch, ReportsWhatItNeverReached) {
    Cell cell;
    const std::string unreached = search_hero(cell, {blow_from_behind}).unreached;
    const auto line_of = [](std::string_view state) { return fmt::format("{}: {}\n", movement::Chart::name, state); };
    EXPECT_THAT(unreached, testing::HasSubstr(line_of(fsm::name_of<movement::Jump>)));
    EXPECT_THAT(unreached, testing::Not(testing::HasSubstr(line_of(fsm::name_of<movement::Dead>))));
}

class ShotWhileRunning : public testing::Test {
protected:
    void SetUp() override {
        cell.play(before, {.held = shot.held});
        after = before;
        cell.play(after, shot);
        ASSERT_TRUE(after.is<movement::Run>() && after.is<action::Shoot>());
        ASSERT_FALSE(shot_disturbs_hero(cell, before, after, shot));
    }

    const Turn shot{{.direction = 1, .run = true}, Button::shoot};
    Cell cell;
    HeroData before = cell.fresh_hero();
    HeroData after;
};

TEST_F(ShotWhileRunning, IsCaughtIfItSlowsTheHero) {
    --after.body.velocity.x;
    EXPECT_TRUE(shot_disturbs_hero(cell, before, after, shot));
}

TEST_F(ShotWhileRunning, IsCaughtIfItChangesTheMovementState) {
    after.machines.main = cell.fresh_hero().machines.main;
    EXPECT_TRUE(shot_disturbs_hero(cell, before, after, shot));
}

TEST(Cell, PlaysARealDeathAndRespawn) {
    Cell cell;
    HeroData hero = cell.fresh_hero();
    cell.play(hero, {.blow = StagedBlow{.damage = hero.health}});
    ASSERT_TRUE(hero.is<movement::Dead>());
    cell.play(hero, {});
    EXPECT_TRUE(cell.journal.has(CueKind::respawn));
    EXPECT_EQ(hero, cell.fresh_hero());
}

// The search keeps only the hero, so anything else that one turn left in the world would make it unsound.
TEST(Cell, KeepsNothingFromOneTurnForTheNext) {
    const Cell unused;
    const Turn kill{.blow = StagedBlow{.damage = unused.fresh_hero().health}};
    HeroData dead = unused.fresh_hero();
    Cell(unused).play(dead, kill);

    std::vector<std::pair<HeroData, Turn>> plays;
    for (const HeroData& hero : {unused.fresh_hero(), dead}) {
        for (const Turn& turn : {Turn{}, kill, Turn{.press = Button::shoot}, Turn{.around = Around::spikes},
                                 Turn{.held = {.defend = true}, .blow = StagedBlow{}}}) {
            plays.emplace_back(hero, turn);
        }
    }
    for (const auto& [earlier_hero, earlier_turn] : plays) {
        for (const auto& [hero, turn] : plays) {
            SCOPED_TRACE(to_string(earlier_turn) + "; then " + to_string(turn));
            Cell clean = unused;
            HeroData expected = hero;
            clean.play(expected, turn);

            Cell used = unused;
            HeroData earlier = earlier_hero;
            HeroData actual = hero;
            used.play(earlier, earlier_turn);
            used.play(actual, turn);
            EXPECT_EQ(actual, expected);
            EXPECT_EQ(used.journal, clean.journal);
        }
    }
}

}  // namespace
}  // namespace dusk::hero_search_test

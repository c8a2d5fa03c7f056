// Seeded random play on rough maps that are full of lifts and gates.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "content/save_file.hpp"
#include "game/objects/object.hpp"
#include "game/random_play.hpp"
#include "support/core_rules.hpp"
#include "support/furnished.hpp"

namespace dusk {
namespace {

/// Lifts run through the ground, the walls and each other, and gates come down on anyone.
struct MachineYard : RoughGame {
    explicit MachineYard(int seed) : RoughGame(seed) {
        Level& level = played.scenario.assets.content.levels.back();
        const auto somewhere = [&] {
            return level.start + Vec{px(random.below(300) - 150), px(random.below(90) - 70)};
        };
        for (int count = 0; count < 4; ++count) {
            const Path path{{somewhere(), somewhere(), somewhere()}};
            place(level, "lift", path.bounds(), {{"speed", 30 + random.below(200)}, {"wait", 1 + random.below(30)}})
                .path = path;
            const int gate = place(level, "gate", Box::standing_at(somewhere(), {px(16), px(64)}), {{"open", 1}}).id;
            place(level, "lever", level.start + Vec{px(60 * count - 90), 0}).targets = {gate};
        }
        for (const EnemyData& enemy : game.world.enemies) post(level, enemy.kind().name, enemy.post.feet);
        const Bag bag = game.world.bag;
        game = Game::in_level(played.content(), game.world.level_index);
        game.world.bag = bag;
    }

    /// Works a gate now and then, since the monkey seldom finds a lever.
    void tick() {
        ObjectData& object = game.world.objects[static_cast<std::size_t>(random.below(12))];
        if (random.below(20) == 0 && game.stack.size() == 1)
            Object(game.world, object, played.content(), journal).dispatch(Signal{});
        RoughGame::tick();
    }
};

TEST(MovingSolids, LeaveNobodyInRockAndKeepTheCoreRules) {
    std::set<std::string_view> carried_in;
    int others_carried = 0;
    for (int seed = 1; seed <= 30; ++seed) {
        MachineYard yard(seed);
        const Content& content = yard.played.content();
        const World& world = yard.game.world;
        for (int tick = 1; tick <= 2000; ++tick) {
            const HeroData before = world.hero;
            const int ticks_before = world.level_ticks;
            yard.tick();
            const Terrain terrain = world.terrain(content);
            const auto check_other = [&](const Body& body, std::string_view name) {
                ASSERT_FALSE(terrain.has_rock(body.box())) << name << ", seed " << seed << ", tick " << tick;
                others_carried += body.carried != Vec{} ? 1 : 0;
            };
            for (const EnemyData& enemy : world.enemies) ASSERT_NO_FATAL_FAILURE(check_other(enemy.body, enemy.path()));
            for (const ObjectData& object : world.objects) {
                if (object.kind->is_loose) {
                    ASSERT_NO_FATAL_FAILURE(check_other(object.body, "a pile"));
                }
            }

            if (world.level_ticks == ticks_before || yard.journal.has(CueKind::rock_breaks)) continue;
            int loaded = 0;
            for (const Cue& cue : yard.journal.cues()) loaded += cue.kind == CueKind::reloaded ? cue.amount : 0;
            ASSERT_EQ(Judge({before, world.hero, yard.journal, content.tuning, terrain, loaded}).broken_rule(), "")
                << "seed " << seed << ", tick " << tick;
            if (world.hero.body.carried != Vec{}) {
                carried_in.insert({world.hero.machines.main.leaf_name(), world.hero.machines.sub.leaf_name()});
            }
        }
    }
    for (const std::string_view state : {"Idle", "Run", "Squat", "Dodge", "Jump", "Hurt", "Defend", "Slash"}) {
        EXPECT_TRUE(carried_in.contains(state)) << "no solid ever moved her in " << state;
    }
    EXPECT_GT(others_carried, 1000);
}

class Mechanisms : public Furnished {
protected:
    Mechanisms() {
        gate = place(level(), "gate", Box::standing_at(spot(400), {px(16), px(64)})).id;
        lift = place(level(), "lift", area(560, 640), {{"called", 1}}).id;
        level().objects.back().path.points = {spot(600, 8), spot(600, 64)};
        place(level(), "lever", spot(30)).targets = {gate, lift};
        place(level(), "shrine", spot(-200));
        begin();
    }

    void throw_lever() {
        go_to(0);
        wait(1, {Button::attack});
        wait(2 * ticks_per_second);
    }
    std::string states_in(World& world) const {
        return fmt::format("{} {}", world.find_object(gate)->machine.leaf_name(),
                           world.find_object(lift)->machine.leaf_name());
    }

    int gate = 0;
    int lift = 0;
};

TEST_F(Mechanisms, NeverPinHerForGood) {
    for (const auto& [id, offset, coming_down, back_up] :
         {std::tuple{gate, 400, "Closing", "Open"}, {lift, 600, "Homeward", "AtEnd"}}) {
        begin();
        throw_lever();
        go_to(offset);
        ObjectData& object = *game.world.find_object(id);
        Object(game.world, object, played.content(), journal).dispatch(Signal{});
        wait(2 * ticks_per_second);
        EXPECT_EQ(object.machine.leaf_name(), coming_down);
        wait(2 * ticks_per_second);
        EXPECT_EQ(object.machine.leaf_name(), back_up);
    }
}

TEST_F(Mechanisms, StayAsTheyWereAtTheShrineThroughADeathAndASave) {
    throw_lever();
    ASSERT_EQ(states_in(game.world), "Open AtEnd");
    die();
    EXPECT_EQ(states_in(game.world), "Closed AtStart");

    throw_lever();
    go_to(-200);
    const TerrainChanges at_the_shrine = game.world.terrain_changes;
    throw_lever();
    ASSERT_EQ(states_in(game.world), "Closed AtStart");
    const Content& content = played.content();
    World loaded = read_save(write_save(Save::of(game.world), content), "save.toml", content).resume(content);
    die();
    for (World* world : {&game.world, &loaded}) {
        EXPECT_EQ(states_in(*world), "Open AtEnd");
        EXPECT_TRUE(std::ranges::is_permutation(world->terrain_changes.solids, at_the_shrine.solids));
    }
}

}  // namespace
}  // namespace dusk

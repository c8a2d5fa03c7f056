#include "game/random_play.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/core_rules.hpp"

namespace dusk {
namespace {

constexpr int seeds = 40;
constexpr int ticks_per_seed = 2500;

/// How many of each item there are, in the bag, in the gun and on the ground.
std::vector<int> stock_of(const World& world, const Items& items) {
    std::vector<int> stock(items.all.size());
    const auto add = [&](ItemId item, int count) { stock.at(static_cast<std::size_t>(item)) += count; };
    for (const Bag::Slot& slot : world.bag.slots()) add(slot.item, slot.count);
    for (const ObjectData& object : world.objects) add(object.contents.item, object.contents.count);
    add(items.ammo, world.hero.ammo);
    return stock;
}

/// Books the only honest ways for the stock to change.
void book(const Cue& cue, const Content& content, std::vector<int>& stock) {
    const auto add = [&](ItemId item, int count) { stock.at(static_cast<std::size_t>(item)) += count; };
    if (cue.kind == CueKind::heal || cue.kind == CueKind::throw_item) add(cue.item, -1);
    if (cue.kind == CueKind::shot) add(content.items.ammo, -1);
    if (cue.kind == CueKind::enemy_death) {
        const auto is_his = [&](const EnemyStats& stats) { return cue.sound == &stats.kind->sounds.death; };
        for (const ItemId loot : std::ranges::find_if(content.tuning.kinds, is_his)->drops)
            add(loot, content.items[loot].drop);
    }
    if (cue.kind == CueKind::craft) {
        const Recipe& recipe = *std::ranges::find(content.items.recipes, cue.item, &Recipe::result);
        add(recipe.first, -1);
        add(recipe.second, -1);
        add(recipe.result, recipe.count);
    }
}

TEST(RandomPlay, HoldsTheCoreRulesAtEveryTick) {
    std::set<std::string> pairs;
    for (int seed = 1; seed <= seeds; ++seed) {
        RoughGame rough(seed);
        const Content& content = rough.played.content();
        const World& world = rough.game.world;
        for (int tick = 1; tick <= ticks_per_seed; ++tick) {
            const HeroData before = world.hero;
            rough.tick();
            int loaded = 0;
            for (const Cue& cue : rough.journal.cues()) loaded += cue.kind == CueKind::reloaded ? cue.amount : 0;
            // A blast may take the floor after she has moved; she falls in the next tick.
            if (rough.journal.has(CueKind::rock_breaks) || world.hero == before) continue;
            ASSERT_EQ(Judge({before, world.hero, rough.journal, content.tuning, world.terrain(content), loaded})
                          .broken_rule(),
                      "")
                << "seed " << seed << ", tick " << tick;
            pairs.insert(world.hero.machines.main.path() + world.hero.machines.sub.path());
        }
    }
    EXPECT_GE(pairs.size(), 40U) << "the monkey has become too tame to show anything";
}

TEST(RandomPlay, NeverMakesOrLosesAnItem) {
    std::set<CueKind> seen;
    for (int seed = 1; seed <= seeds; ++seed) {
        RoughGame rough(seed);
        Content& content = rough.played.scenario.assets.content;
        for (EnemyStats& kind : content.tuning.kinds) kind.drops.resize(std::min<std::size_t>(kind.drops.size(), 1));
        const std::vector<int> at_start = stock_of(rough.game.world, content.items);
        std::vector<int> booked = at_start;
        for (int tick = 1; tick <= ticks_per_seed; ++tick) {
            const bool has_begun = rough.game.world.level_ticks > 0;
            rough.game.tick(content, has_begun ? rough.monkey.next(rough.game) : Input{}, rough.journal);
            for (const Cue& cue : rough.journal.cues()) {
                book(cue, content, booked);
                seen.insert(cue.kind);
            }
            if (rough.journal.has(CueKind::respawn)) booked = at_start;
            ASSERT_EQ(stock_of(rough.game.world, content.items), booked) << "seed " << seed << ", tick " << tick;
        }
    }
    for (const CueKind kind : {CueKind::craft, CueKind::drop, CueKind::pick_up, CueKind::heal, CueKind::reloaded,
                               CueKind::explosion, CueKind::hazard, CueKind::enemy_death, CueKind::respawn}) {
        EXPECT_TRUE(seen.contains(kind)) << "the monkey never caused cue " << static_cast<int>(kind);
    }
}

TEST(RandomPlay, EnemiesStayOutOfRockAndOnTheirFloorUntilTheyAreHit) {
    for (int seed = 1; seed <= seeds; ++seed) {
        RoughGame rough(seed);
        const World& world = rough.game.world;
        for (int tick = 1; tick <= ticks_per_seed; ++tick) {
            rough.tick();
            for (const EnemyData& enemy : world.enemies) {
                ASSERT_FALSE(world.terrain(rough.played.content()).has_rock(enemy.body.box())) << "seed " << seed;
                const bool may_leave_it = enemy.kind().is_boss || enemy.kind().leap_percent > 0 ||
                                          enemy.health < rough.played.content().tuning.of(enemy.kind()).health ||
                                          !world.terrain_changes.broken.empty();
                ASSERT_TRUE(may_leave_it || enemy.body.feet.y == enemy.post.feet.y)
                    << "seed " << seed << ", tick " << tick;
            }
        }
    }
}

TEST(RandomPlay, ACopiedGamePlaysOnExactlyAsTheOriginal) {
    for (int seed = 1; seed <= 8; ++seed) {
        RoughGame rough(seed);
        for (int tick = 0; tick < 100 * seed; ++tick) rough.tick();
        Game copy = rough.game;
        Monkey same_monkey = rough.monkey;
        std::vector<Journal> journals;
        for (int tick = 0; tick < 500; ++tick) {
            rough.tick();
            journals.push_back(rough.journal);
        }
        ASSERT_NE(copy, rough.game);

        for (const Journal& original : journals) {
            copy.tick(rough.played.content(), same_monkey.next(copy), rough.journal);
            ASSERT_EQ(rough.journal, original) << "seed " << seed << ", tick " << copy.ticks;
        }
        EXPECT_EQ(copy, rough.game);
    }
}

}  // namespace
}  // namespace dusk

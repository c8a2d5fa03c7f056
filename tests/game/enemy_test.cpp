// What must be true of every fight, whoever is in it.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "game/random_play.hpp"

namespace dusk {
namespace {

/// A fight on the flat floor, in which the monkey never dies and never opens a menu.
struct Brawl {
    Brawl(const std::string& setup, int seed)
        : played(setup), monkey(Random{0x9e3779b1U * static_cast<std::uint32_t>(seed)}) {
        played.runner.run();
        game = played.runner.game();
        game.world.random.state += static_cast<std::uint32_t>(seed);
    }

    void tick() {
        game.world.hero.health = tuning().hero.health - 1;  // so that she may drink
        const Buttons menus{Button::bag, Button::pause};
        const Input input = monkey.next(game);
        game.tick(played.content(), {input.held - menus, input.pressed - menus}, journal);
    }
    const Tuning& tuning() const { return played.content().tuning; }

    Played played;
    Monkey monkey;
    Game game;
    Journal journal;
};

constexpr std::string_view crowd =
    "spawn swordsman 60\nspawn swordsman 60\nspawn swordsman -70\nspawn brute -120\nspawn crossbowman 200\nspawn "
    "crossbowman -200\n";

TEST(Enemies, EveryAttackIsTelegraphedForItsWholeTimeAndMadeOnScreen) {
    std::set<const Move*> seen;
    const std::size_t fighters = all_enemy_kinds().size() - 1;  // all but the dummy
    for (int seed = 1; seed <= 3 * static_cast<int>(fighters); ++seed) {
        const std::size_t kind = 1 + static_cast<std::size_t>(seed) % fighters;
        Brawl brawl("give potion 99\nspawn " + std::string(all_enemy_kinds()[kind]->name) + " 150", seed);
        const World& world = brawl.game.world;
        EnemyData& enemy = brawl.game.world.enemies[0];
        const int health = enemy.health / 2;
        std::optional<int> warned_at;
        for (int tick = 0; tick < 4000; ++tick) {
            if (tick % 1000 == 999) enemy.blows_blocked = brawl.tuning().enemies.patience;
            if (tick % 300 == 299) enemy.super_armour_ticks = brawl.tuning().enemies.steeled;
            enemy.health = health;  // low enough for the chief's second phase
            brawl.tick();
            if (enemy.is_dead()) enemy = EnemyData::at_post(enemy.post, brawl.tuning());
            if (enemy.move == nullptr) continue;
            const MoveTuning& attack = brawl.tuning().of(*enemy.move);
            if (brawl.journal.has(attack.blockable ? CueKind::telegraph : CueKind::telegraph_unblockable))
                warned_at = world.level_ticks;
            if (!enemy.is<behaviour::Attacking>() && !brawl.journal.has(CueKind::strike)) warned_at.reset();
            if (!brawl.journal.has(CueKind::strike) && !brawl.journal.has(CueKind::leap) &&
                !enemy.weapon(brawl.tuning()))
                continue;

            ASSERT_TRUE(warned_at) << enemy.move->name;
            ASSERT_GE(world.level_ticks - warned_at.value_or(0), std::max(attack.wind_up, 24)) << enemy.move->name;
            const bool is_loosed = brawl.journal.has(CueKind::strike) && enemy.move->is_thrown();
            ASSERT_TRUE(!is_loosed ||
                        std::abs(enemy.body.feet.x - world.hero.body.feet.x) <= brawl.tuning().enemies.reach_x);
            seen.insert(enemy.move);
        }
    }
    for (const MoveTuning& attack : shipped().content.tuning.moves)
        EXPECT_TRUE(seen.contains(attack.move)) << attack.move->name;
}

TEST(Enemies, AtMostTwoAttackAtOnce) {
    std::ptrdiff_t most = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        Brawl brawl(std::string(crowd), seed);
        for (int tick = 0; tick < 1500; ++tick) {
            brawl.tick();
            most = std::max(most, std::ranges::count_if(brawl.game.world.enemies, [](const EnemyData& enemy) {
                                return enemy.is<behaviour::Attacking>();
                            }));
        }
    }
    EXPECT_EQ(most, 2);
}

TEST(Enemies, TheyDoNotStackOnOneSpot) {
    for (int seed = 1; seed <= 6; ++seed) {
        Brawl brawl(std::string(crowd), seed);
        std::map<std::pair<const EnemyData*, const EnemyData*>, int> ticks_together;
        for (int tick = 0; tick < 1500; ++tick) {
            brawl.tick();
            for (const EnemyData& one : brawl.game.world.enemies) {
                for (const EnemyData& other : brawl.game.world.enemies) {
                    const bool is_stacked = &one < &other && !one.is_dead() && !other.is_dead() &&
                                            std::abs(one.body.feet.x - other.body.feet.x) < px(8);
                    int& together = ticks_together[{&one, &other}];
                    together = is_stacked ? together + 1 : 0;
                    ASSERT_LT(together, ticks_per_second) << "seed " << seed << ", tick " << tick;
                }
            }
        }
    }
}

TEST(Enemies, TheChiefKeepsHisFirepotAndWavesForTheSecondPhase) {
    Brawl brawl("spawn chief 150", 1);
    EnemyData& chief = brawl.game.world.enemies[0];
    const auto missiles_at = [&](int health) {
        std::set<MissileKind> kinds;
        for (int tick = 0; tick < 30000; ++tick) {
            chief.health = health;
            brawl.tick();
            for (const Missile& missile : brawl.game.world.missiles) {
                if (!missile.is_from_hero()) kinds.insert(missile.kind);
            }
        }
        return kinds;
    };
    using enum MissileKind;
    const int full = chief.health;
    EXPECT_EQ(missiles_at(full), std::set{aimed});
    EXPECT_EQ(missiles_at(full / 2), (std::set{aimed, lobbed, fire, wave}));
}

TEST(Enemies, NoMashingStopsTheChiefFromAttacking) {
    Played played("spawn chief 50");
    played.runner.run();
    Game game = played.runner.game();
    Journal journal;
    int since_attack = 0;
    for (int tick = 0; tick < 3000; ++tick) {
        EnemyData& chief = game.world.enemies[0];
        chief.health = played.content().tuning.of(chief.kind()).health;
        game.world.hero.health = played.content().tuning.hero.health;
        const Button towards = chief.body.feet.x < game.world.hero.body.feet.x ? Button::left : Button::right;
        game.tick(played.content(), {{towards}, {Button::attack}}, journal);
        since_attack = journal.has(CueKind::strike) ? 0 : since_attack + 1;
        ASSERT_LT(since_attack, 5 * ticks_per_second) << "tick " << tick;
    }
}

// Bullets from behind meet no guard, and may come at any rate.
TEST(Enemies, NoneCanBeKeptFlinchingForEver) {
    for (const EnemyKind* kind : all_enemy_kinds()) {
        if (kind->is_fixed) continue;
        for (const int every : {4, 9, 15, 30}) {
            Brawl brawl("spawn " + std::string(kind->name) + " 40", 1);
            World& world = brawl.game.world;
            EnemyData& enemy = world.enemies[0];
            int attacks = 0;
            for (int tick = 0; tick < 400; ++tick) {
                enemy.health = brawl.tuning().of(*kind).health * 10;
                world.hero.health = 100;
                if (tick % every == 0)
                    world.launch(Missile::from(MissileKind::bullet, enemy.body.centre(), {enemy.body.facing, 0}));
                brawl.game.tick(brawl.played.content(), {}, brawl.journal);
                attacks += brawl.journal.has(CueKind::strike) ? 1 : 0;
            }
            EXPECT_GT(attacks, 0) << kind->name << ", hit every " << every;
        }
    }
}

TEST(Enemies, TheDuelistsFeetMoveWhileHisHandsThrow) {
    Brawl brawl("spawn duelist 60", 1);
    const EnemyData& duelist = brawl.game.world.enemies[0];
    bool has_done_both = false;
    for (int tick = 0; tick < 3000 && !has_done_both; ++tick) {
        brawl.game.world.hero.health = 100;
        brawl.game.tick(brawl.played.content(), {}, brawl.journal);
        has_done_both = duelist.leaf_name() == "WindUp" && duelist.machine.leaf_name(1) == "Retreat";
    }
    EXPECT_TRUE(has_done_both);
}

}  // namespace
}  // namespace dusk

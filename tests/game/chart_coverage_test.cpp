// Real play reaches every state and edge of the chart of every enemy and object, and of the level's flow.
#include <fmt/format.h>

#include "fsm/coverage.hpp"
#include "game/enemies/enemy.hpp"
#include "game/objects/object.hpp"
#include "game/random_play.hpp"
#include "scenario/chart.hpp"
#include "support/furnished.hpp"

namespace dusk {
namespace {

void tick_off(fsm::Coverage& coverage, const Journal& journal) {
    for (const Journal::Entry& entry : journal.entries()) coverage.observe(entry.report);
}

/// A level starts its machines unheard, so their first states are read from them.
void tick_off_start(fsm::Coverage& coverage, std::string_view machine, std::string_view leaf) {
    coverage.observe({.kind = fsm::Report::Kind::entered, .machine = machine, .state = leaf});
}

/// Some shared edges need numbers that this kind does not ship with, such as a flinch for the chief.
void vary(Tuning& tuning, int round) {
    for (EnemyStats& stats : tuning.kinds) {
        stats.health = 1000;
        stats.hurt = round % 2 == 0 ? 0 : 12;
    }
    for (MoveTuning& move : tuning.moves) move.blockable = true;
    tuning.posture.parry = round % 7 == 0 ? 1000 : 20;
    tuning.shield.parry = tuning.shield.rearm;
}

/// Every third round he answers a bell, and every third he rings one. In some there is a step to climb or to hide from.
void furnish(Level& level, const EnemyKind& kind, int round) {
    const auto spot = [&level](int offset) { return level.start + Vec{px(offset), 0}; };
    EnemyPost& placed = post(level, kind.name, spot(round % 4 == 0 ? 280 : 150));
    placed.is_called = round % 3 == 1;
    placed.is_lookout = round % 3 == 2;
    placed.pursues = round % 8 < 4;
    place(level, "bell", spot(round % 5 == 0 ? 20 : 300));
    if (round % 4 != 0) return;
    for (int height = 1; height <= (round % 20 == 0 ? 8 : 1); ++height) {
        const auto row = static_cast<std::size_t>(level.start.y / tile_size - height);
        level.tiles.at(row * level.columns + spot(250).x / tile_size) = Tile::rock;
    }
}

/// The monkey fights, and now and then is somewhere else, or a bomb, a bullet, a call or a parry reaches him.
void fight(const EnemyKind& kind, int round, fsm::Coverage& coverage) {
    Played played("");
    vary(played.scenario.assets.content.tuning, round);
    furnish(played.scenario.assets.content.levels.back(), kind, round);
    Game game = Game::in_level(played.content(), played.content().levels.size() - 1);
    EnemyData& enemy = game.world.enemies[0];
    for (std::size_t region = 0; const fsm::ChartInfo& chart : kind.machine.describe()) {
        tick_off_start(coverage, chart.name, enemy.machine.leaf_name(region++));
    }

    Random random{0x9e3779b1U * static_cast<std::uint32_t>(round)};
    Monkey monkey(random);
    Journal journal;
    const int health = round % 5 == 0 ? enemy.health / 3 : enemy.health;
    constexpr int length = 2500;
    for (int tick = 0; tick < length; ++tick) {
        HeroData& hero = game.world.hero;
        hero.health = played.content().tuning.hero.health;
        if (!enemy.is_dead()) enemy.health = tick < length - 300 ? health : 1;
        if (random.below(300) == 0)
            hero.body.place({enemy.body.feet.x + px(random.below(2) == 0 ? 800 : -60), enemy.post.feet.y - tile_size});
        if (random.below(300) == 0 || tick == length - 100) {
            game.world.launch(Missile::from(MissileKind::bomb, enemy.body.centre(), {}));
        }
        if (random.below(300) == 0)
            game.world.launch(Missile::from(MissileKind::bullet, enemy.body.centre(), {enemy.body.facing, 0}));
        const Buttons menus{Button::bag, Button::pause};
        const Input input = monkey.next(game);
        game.tick(played.content(), {input.held - menus, input.pressed - menus}, journal);
        if (random.below(200) == 0) Enemy(game.world, 0, {}, played.content(), journal).summon();
        if (random.below(600) == 0) Enemy(game.world, 0, {}, played.content(), journal).recoil_from_parry();
        tick_off(coverage, journal);
    }
}

class EnemyCharts : public testing::TestWithParam<const EnemyKind*> {};
INSTANTIATE_TEST_SUITE_P(Kinds, EnemyCharts, testing::ValuesIn(all_enemy_kinds().begin(), all_enemy_kinds().end()),
                         [](const auto& kind) { return std::string(kind.param->name); });

TEST_P(EnemyCharts, AreWhollyReachedInSeededFights) {
    fsm::Coverage coverage(GetParam()->machine.describe());
    // Far more rounds than it takes today, since a new button changes all that the monkey does.
    for (int round = 1; round <= 600 && !coverage.is_full(); ++round) fight(*GetParam(), round, coverage);
    EXPECT_EQ(coverage.list_unreached(), "");
}

class ObjectCharts : public Furnished {
protected:
    ObjectCharts() {
        after_tick = [this] { tick_off(coverage, journal); };
    }

    void start() {
        begin();
        for (const ObjectData& object : game.world.objects)
            tick_off_start(coverage, object.kind->name, object.machine.leaf_name());
    }
    /// Shoots it from close by, and waits.
    void work_lever_at(int offset, int ticks) {
        game.world.launch(Missile::from(MissileKind::bullet, spot(offset, 20), {px(1), 0}));
        wait(ticks);
    }

    /// Each keg, jar and floor goes in each way that it can, with an encounter and a bell beside them.
    void break_things() {
        level().objects.clear();
        level().enemies.clear();
        const auto slab = [this](int offset) {
            return place(level(), "crumbling", Box::standing_at(spot(offset, 48), {px(32), px(16)})).id;
        };
        const std::vector<int> signalled{place(level(), "keg", spot(-600)).id, slab(-400)};
        place(level(), "keg", spot(-200)).targets = signalled;
        place(level(), "keg", spot(-240));
        for (const int offset : {-170, 100}) place(level(), "jar", spot(offset));
        for (const int offset : {-200, 0}) slab(offset);
        place(level(), "encounter", area(200, 600));
        place(level(), "bell", spot(580));
        post(level(), "swordsman", spot(500)).is_lookout = true;
        start();
        game.world.hero.body.place(spot(0, 64));
        for (const int offset : {-200, 100}) work_lever_at(offset, 200);
        for (const int offset : {300, 0, 300}) go_to(offset);
        wait(300);
        slay(0);
        wait(60);
    }

    /// She leaves a talk that is due, dies in one, hears it, and dies again. A prompt comes, goes and is used.
    void talk_and_learn() {
        level().objects.clear();
        level().enemies.clear();
        for (const int from : {100, 300})
            place(level(), "prompt", area(from, from + 50), {{"text", 0, "prompts.jump"}, {"movement", 0, "Fall"}});
        for (const int from : {600, 1200}) place(level(), "talk", area(from, from + 50), {{"talk", 0, "rival"}});
        start();
        const auto drop_at = [this](int offset) {
            game.world.hero.body.place(spot(offset, 100));
            wait(2);
        };
        const auto listen = [this] {
            EXPECT_TRUE(until([this] { return game.stack.top_is<screens::Dialogue>(); }));
            wait(screens::Dialogue::input_lock_ticks);
            tick({Button::cancel});
        };
        for (const int offset : {120, 0, 120}) go_to(offset);
        for (const int offset : {120, 320, 620, 0, 620}) drop_at(offset);
        die();
        go_to(620);
        listen();
        wait(ticks_per_second);
        go_to(1220);
        listen();
        game.world.return_to_checkpoint(played.content(), journal);
        tick_off(coverage, journal);
    }

    static std::vector<fsm::ChartInfo> charts() {
        std::vector<fsm::ChartInfo> all = object_charts();
        all.push_back(flow::Machine::describe());
        return all;
    }
    fsm::Coverage coverage{charts()};
};

TEST_F(ObjectCharts, AreWhollyReachedOnOneWalk) {
    const ItemId herb = item_called("herb");
    place(level(), "pickup", spot(100), {{"item", herb}});
    place(level(), "secret", area(90, 110));
    place(level(), "shrine", spot(200));
    place(level(), "shrine", spot(300));
    const int gate = place(level(), "gate", Box::standing_at(spot(-100), {px(16), px(64)})).id;
    const int called = place(level(), "lift", area(-300, -200), {{"called", 1}}).id;
    level().objects.back().path.points = {spot(-250, 8), spot(-250, 58)};
    place(level(), "lift", area(-400, -300), {{"wait", 5}}).path.points = {spot(-350, 8), spot(-350, 18)};
    place(level(), "lever", spot(-50)).targets = {gate, called};
    const int high = place(level(), "lift", area(-700, -500), {{"called", 1}}).id;
    level().objects.back().path.points = {spot(-600, 64), spot(-600, 8)};
    place(level(), "arena", area(600, 1200));
    place(level(), "shrine", spot(700));
    post(level(), "chief", spot(1100));
    place(level(), "exit", area(1300, 1320));
    place(level(), "exit", area(1400, 1420), {{"next", 0, "bamboo_path"}});
    start();

    game.world.bag.add(herb, Bag::stack_limit);
    for (const int offset : {100, 0}) go_to(offset);
    game.world.drop_item(played.content(), herb);
    tick_off_start(coverage, "pickup", game.world.objects[game.world.objects.size() - 1].machine.leaf_name());
    for (const int offset : {100, 200, 300, 200, 0}) go_to(offset);
    for (const int ticks : {60, 13, 60, 60, 14, 13, 60}) work_lever_at(-50, ticks);

    for (const auto& [id, offset, above_her] :
         {std::tuple{gate, -100, "Open"}, {called, -250, "AtEnd"}, {high, -600, "AtStart"}}) {
        ObjectData& object = *game.world.find_object(id);
        game.world.start_object(played.content(), object, above_her);
        go_to(offset);
        Object(game.world, object, played.content(), journal).dispatch(Signal{});
        wait(5 * ticks_per_second);
    }

    // She touches a shrine in the fight, dies, and then wins.
    for (const int offset : {700, 700, 700}) go_to(offset);
    die();
    wait(2);
    slay(0);
    wait(5 * ticks_per_second);
    go_to(1310);
    wait(ticks_per_second);
    EXPECT_TRUE(game.world.is_finished());

    // A game that is loaded at a shrine, in which the boss then falls before the walls have risen.
    start();
    go_to(200);
    World& world = game.world;
    world.start_object(played.content(), *world.find_object(world.checkpoint.object), "Unlit");
    world.take_checkpoint(world.checkpoint.object, world.checkpoint.feet);
    world.return_to_checkpoint(played.content(), journal);
    tick_off(coverage, journal);
    slay(0);
    go_to(1410);
    wait(ticks_per_second);
    EXPECT_EQ(world.level(played.content()).name, "bamboo_path");

    break_things();
    talk_and_learn();
    EXPECT_EQ(coverage.list_unreached(), "");
}

}  // namespace
}  // namespace dusk

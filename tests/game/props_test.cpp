// Crumbling floors, kegs, jars, bells and secrets.
#include "content/save_file.hpp"
#include "game/objects/object.hpp"
#include "support/furnished.hpp"

namespace dusk {
namespace {

class Props : public Furnished {
protected:
    Placement& slab(int offset, const std::vector<Setting>& settings = {}) {
        return place(level(), "crumbling", Box::standing_at(spot(offset, 48), {px(32), px(16)}), settings);
    }
    void stand_on_slab(int offset) { game.world.hero.body.place(spot(offset, 64)); }
    void reload() {
        const Content& content = played.content();
        game.world = read_save(write_save(Save::of(game.world), content), "save.toml", content).resume(content);
    }
    /// The lookout sees her at once.
    int post_a_lookout() {
        post(level(), "swordsman", spot(150)).is_lookout = true;
        post(level(), "spearman", spot(500)).is_called = true;
        post(level(), "brute", spot(600)).facing = 1;
        return place(level(), "bell", spot(400)).id;
    }
};

TEST_F(Props, AFloorCrumblesUnderHerAndComesBack) {
    const int floor = slab(0, {{"delay", 20}, {"returns", 60}}).id;
    begin();
    stand_on_slab(0);
    wait(20);
    EXPECT_EQ(game.world.hero.body.feet, spot(0, 64));
    wait(40);
    EXPECT_EQ(game.world.hero.body.feet, spot(0));
    EXPECT_EQ(state_of(floor), "Gone");
    wait(60);
    EXPECT_EQ(state_of(floor), "Whole");
}

TEST_F(Props, ASturdyFloorFallsOnlyWithItsNeighbourAndADeathBringsBothBack) {
    const int sturdy = slab(100, {{"sturdy", 1}, {"returns", 0}}).id;
    slab(200).targets = {sturdy};
    begin();
    stand_on_slab(100);
    wait(100);
    EXPECT_EQ(state_of(sturdy), "Whole");
    stand_on_slab(200);
    wait(600);
    EXPECT_EQ(state_of(sturdy), "Gone");
    die();
    EXPECT_EQ(state_of(sturdy), "Whole");
}

TEST_F(Props, AKegSetsOffTheNextAndSparesNobody) {
    place(level(), "keg", spot(50));
    const int second = place(level(), "keg", spot(120)).id;
    const int beyond = place(level(), "keg", spot(300)).id;
    const int jar = place(level(), "jar", spot(150)).id;
    post(level(), "dummy", spot(180));
    begin();
    shoot_at(spot(50, 20));
    wait(30);
    EXPECT_EQ(game.world.hero.health, 100);
    wait(60);
    EXPECT_EQ(game.world.hero.health, 70);
    EXPECT_EQ(state_of(second), "Blown");
    EXPECT_EQ(state_of(jar), "Broken");
    EXPECT_EQ(state_of(beyond), "Whole");
    EXPECT_EQ(enemy().health, 950);

    tick({Button::shoot});
    wait(40);
    EXPECT_EQ(enemy().health, 935) << "a bullet passes through the wreckage";
}

TEST_F(Props, RockSheltersAKegAndAJar) {
    for (int height = 96; height > 0; height -= tile_px) paint(Tile::rock, 224, 240, height);
    const int first = place(level(), "keg", spot(200)).id;
    const int second = place(level(), "keg", spot(255)).id;
    const int jar = place(level(), "jar", spot(255)).id;
    begin();
    shoot_at(spot(200, 20));
    wait(120);
    EXPECT_EQ(state_of(first), "Blown");
    EXPECT_EQ(state_of(second), "Whole");
    EXPECT_EQ(state_of(jar), "Whole");
}

TEST_F(Props, AFallenFloorStaysDownInASaveAndSignalsOnce) {
    const int gate = place(level(), "gate", Box::standing_at(spot(300), {px(16), px(64)})).id;
    Placement& placed = slab(100, {{"returns", 0}});
    placed.targets = {gate};
    const int floor = placed.id;
    place(level(), "shrine", spot(0));
    for (const std::string_view saved_in : {"Shaking", "Falling", "Gone"}) {
        begin();
        stand_on_slab(100);
        ASSERT_TRUE(until([&] { return state_of(floor) == saved_in; }));
        go_to(0);
        reload();
        wait(120);
        EXPECT_EQ(state_of(floor), "Gone") << saved_in;
        EXPECT_EQ(state_of(gate), "Open") << saved_in;
    }
}

TEST_F(Props, AJarGivesWhatItHoldsOnceEvenAcrossASave) {
    const int jar = place(level(), "jar", spot(30), {{"item", item_called("iron")}, {"count", 2}}).id;
    place(level(), "shrine", spot(30));
    begin();
    wait(20, {Button::attack});
    go_to(30);
    wait(60);
    reload();
    shoot_at(spot(30, 10));
    wait(60);
    EXPECT_EQ(state_of(jar), "Broken");
    EXPECT_EQ(game.world.bag.count(item_called("iron")), 2);
}

TEST_F(Props, ALookoutWhoIsInterruptedGoesBackToTheBellWhichBringsHelp) {
    const int bell = post_a_lookout();
    begin();
    ASSERT_TRUE(until([this] { return enemy().leaf_name() == "Ring"; }));
    shoot_at(enemy().body.centre());
    ASSERT_EQ(enemy().leaf_name(), "Hurt");
    EXPECT_TRUE(enemy(1).is_offstage());
    ASSERT_TRUE(until([&] { return state_of(bell) == "Ringing"; }));
    EXPECT_EQ(enemy(1).leaf_name(), "Entering");
    EXPECT_EQ(enemy(2).leaf_name(), "Notice");
}

TEST_F(Props, ALookoutWhoIsStoppedOrPassedUnseenRingsNothing) {
    const int bell = post_a_lookout();
    begin();
    ASSERT_TRUE(until([this] { return enemy().leaf_name() == "ToBell"; }));
    slay(0);
    EXPECT_FALSE(until([&] { return state_of(bell) != "Silent"; }));

    begin();
    game.world = World::begin(played.content(), game.world.level_index);
    game.world.smoke.push_back({spot(150)});
    wait(60, {Button::right});
    go_to(300);
    EXPECT_FALSE(until([&] { return state_of(bell) != "Silent"; }));
}

TEST_F(Props, ALookoutFightsHerIfSheBarsHisWayAndRingsOnceSheDoesNot) {
    const int bell = post_a_lookout();
    begin();
    ASSERT_TRUE(until([this] { return enemy().leaf_name() == "ToBell"; }));
    go_to(260);
    EXPECT_TRUE(until([this] { return journal.has(CueKind::hurt); }));
    EXPECT_EQ(state_of(bell), "Silent");
    go_to(100);
    EXPECT_TRUE(until([&] { return state_of(bell) == "Ringing"; }));
}

TEST_F(Props, ALookoutRunsToTheBellOnHisOwnFloor) {
    place(level(), "bell", spot(170, 112));
    const int bell = post_a_lookout();
    begin();
    EXPECT_TRUE(until([&] { return state_of(bell) == "Ringing"; }));
}

TEST_F(Props, ASaveCountsSecretsThatItsLevelHasGained) {
    place(level(), "secret", area(90, 110));
    begin();
    game.world.tally.secrets = game.world.tally.secrets_found = 6;
    reload();
    EXPECT_EQ(game.world.tally.secrets, 7);
}

TEST_F(Props, NoBossCanBeLuredOutOfHisArena) {
    const int arena = place(level(), "arena", area(100, 700)).id;
    for (const char* boss : {"chief", "duelist"}) {
        level().enemies.clear();
        post(level(), boss, spot(280));
        begin();
        go_to(60);
        shoot_at(enemy().body.centre());
        int nearest = spot(280).x;
        EXPECT_FALSE(until([&] {
            nearest = std::min(nearest, enemy().body.feet.x);
            return nearest < spot(190).x;
        })) << boss;
        EXPECT_LT(nearest, spot(280).x) << boss;
        go_to(160);
        EXPECT_TRUE(until([&] { return state_of(arena) == "Fight"; })) << boss;
    }
}

TEST_F(Props, ASecretsHealthOutlivesADeathASaveAndTheLevel) {
    place(level(), "secret", area(90, 110), {{"health", 10}});
    begin();
    go_to(100);
    die();
    EXPECT_EQ(game.world.hero.health, 110);
    reload();
    go_to(100);
    EXPECT_EQ(game.world.hero.health, 110);
    game.world.enter_level(played.content(), 0);
    EXPECT_EQ(game.world.hero.full_health(played.content().tuning), 110);
}

TEST_F(Props, TheChiefsRoarFiresTheEndsOfHisArenaUntilHeFalls) {
    place(level(), "arena", area(100, 700));
    const int gallery = slab(400, {{"sturdy", 1}}).id;
    post(level(), "chief", spot(560));
    begin();
    go_to(160);
    enemy().health /= 2;
    ASSERT_TRUE(until([this] { return enemy().leaf_name() == "Roar"; }));
    go_to(130);
    const int health = game.world.hero.health;
    wait(60);
    EXPECT_EQ(game.world.hero.health, health) << "it only smoulders yet";
    EXPECT_NE(state_of(gallery), "Whole");
    wait(25);
    EXPECT_LT(game.world.hero.health, health);
    slay(0);
    wait(2 * ticks_per_second);
    EXPECT_TRUE(game.world.missiles.empty());
}

// A kind that passed a signal on at once would come back to a busy machine, which throws.
TEST_F(Props, a_signal_goes_round_a_ring_of_any_two_kinds) {
    std::vector<const ObjectKind*> relays;
    for (const ObjectKind* kind : all_object_kinds()) {
        if (kind->sends_signals && kind->takes_signals) relays.push_back(kind);
    }
    ASSERT_FALSE(relays.empty());
    for (const ObjectKind* first : relays) {
        for (const ObjectKind* second : relays) {
            level().objects.clear();
            const int one = place(level(), first->name, Box::standing_at(spot(300), {px(16), px(16)})).id;
            const int other = place(level(), second->name, Box::standing_at(spot(700), {px(16), px(16)})).id;
            level().objects[0].targets = {other};
            level().objects[1].targets = {one};
            begin();
            const std::string_view at_rest = state_of(other);
            Object(game.world, *game.world.find_object(one), played.content(), journal).dispatch(Signal{});
            EXPECT_TRUE(until([&] { return state_of(other) != at_rest; })) << first->name << " to " << second->name;
            EXPECT_NO_THROW(wait(2 * ticks_per_second)) << second->name << " back to " << first->name;
        }
    }
}

}  // namespace
}  // namespace dusk

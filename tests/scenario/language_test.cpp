#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "content/file_error.hpp"
#include "game/random_play.hpp"
#include "scenario/recording.hpp"

namespace dusk {
namespace {

using testing::HasSubstr;

std::string trace_of(std::string_view text, const Assets& assets = shipped()) {
    Played played(text, assets);
    std::string trace;
    while (played.runner.step())
        trace += trace_line(played.scenario.assets, played.runner.game(), played.runner.journal()) + "\n";
    return trace;
}

std::string failure_of(std::string_view text) {
    Played played(text);
    played.runner.run();
    return played.runner.failure().value_or("");
}

TEST(Language, AFileAsPeopleTypeItPlaysLikeACleanOne) {
    const std::string clean =
        trace_of("map\n.....\n.....\n.@...\n#####\nend\ngive herb 2\nhold right\nuntil hero.x >= 30\ntap jump\n");
    EXPECT_EQ(
        clean,
        trace_of("\xEF\xBB\xBF# note\r\n MAP \r\n\t.....\r\n\r\n  .....  \r\n  .@...\r\n  #####\r\n End # rows\r\n"
                 "Give\tHERB  +2\r\n\r\nhold Right # go\rUNTIL Hero.X>=30.0\r\nTap JUMP"));
    EXPECT_THAT(clean, HasSubstr("InAir/Jump"));
}

TEST(Language, EachCommandTakesItsTicks) {
    EXPECT_EQ(failure_of("give herb\nset hero.ammo 1\nspawn dummy 90\nhold left\nrelease left\nwait 0\nuntil tick = "
                         "0\nexpect tick = 0\n"
                         "hit 1 front\ntap run\ntap run\nwait 7\nexpect tick = 10"),
              "");
}

TEST(Language, AStateEqualsAnyNameOnItsPath) {
    EXPECT_EQ(failure_of("expect movement = OnGround\nexpect movement = idle\nexpect movement = OnGround/Idle\n"
                         "expect movement != InAir\nexpect bag.potion = 0\nexpect selected = null"),
              "");
    EXPECT_NE(failure_of("expect movement != OnGround"), "");
    EXPECT_NE(failure_of("expect movement = OnGround/Run"), "");
}

TEST(Language, EachOperatorCanHoldAndFail) {
    for (const std::string holds : {"= 3", "!= 2", "< 4", "<= 3", "> 2", ">= 3"})
        EXPECT_EQ(failure_of("expect hero.ammo " + holds), "");
    for (const std::string fails : {"= 2", "!= 3", "< 3", "<= 2", "> 3", ">= 4"})
        EXPECT_NE(failure_of("expect hero.ammo " + fails), "");
}

TEST(Language, AFailureGivesTheLineTheValuesAndWhatLedToIt) {
    const std::string failure = failure_of("hold right run\nwait 3\ntap defend\nexpect action = Defend\n");
    EXPECT_THAT(failure, HasSubstr("inline.scenario:4: expected action = Defend, but at tick 4 it is Ready"));
    EXPECT_THAT(failure, HasSubstr("tick 1: movement: OnGround -> Run"));
    EXPECT_THAT(failure, HasSubstr("tick 4: defend: refused by Run, cannot defend while running"));
}

TEST(Language, UntilGivesUpAfter600TicksAndAnAbsentEnemyFails) {
    EXPECT_THAT(failure_of("until movement = Run"), HasSubstr("at tick 600"));
    EXPECT_THAT(failure_of("expect enemies.0.health != 5"), HasSubstr("absent"));
}

TEST(Language, ChangedContentIsAWarningAndStillPlays) {
    EXPECT_THAT(Played("content " + shipped().fingerprint()).scenario.warnings, testing::IsEmpty());
    Assets edited = shipped();
    edited.content.levels.front().tiles.front() = Tile::plank;
    Played played("\ncontent " + shipped().fingerprint() + "\nexpect hero.health = 100", edited);
    EXPECT_THAT(played.scenario.warnings, testing::ElementsAre(HasSubstr("inline.scenario:2: warning")));
    EXPECT_TRUE(played.runner.run());
}

TEST(Language, ASlipIsAnErrorThatNamesItsLineAndTheCure) {
    const std::vector<std::pair<std::string, std::string>> slips{
        {"\nwiat 3", ":2: there is no command 'wiat' (did you mean 'wait'?); choose from format"},
        {"tap jmup", ":1: there is no button 'jmup' (did you mean 'jump'?)"},
        {"tap", ":1: name one or more buttons"},
        {"wait -1", ":1: '-1' should be a whole number from 0"},
        {"wait 5000000\nwait 5000000", ":2: the scenario may run too long"},
        {"save\nformat = 4\nend", ":2: 'format' is 4, from a newer game"},
        {"records\nformat = 2\nend", ":2: 'format' is 2, from a newer game"},
        {"wait 1.5", ":1: '1.5' should be a whole number"},
        {"give sword", ":1: there is no item 'sword'"},
        {"give herb 99\ngive herb", ":2: that does not fit"},
        {"set hero.health 101", "from 1 to 100"},
        {"set hero.y 330\nwait 1", ":1: that puts her inside rock"},
        {"spawn dragon 9", "there is no enemy 'dragon'"},
        {"spawn dummy 9000", "inside rock or off the map"},
        {"hit 5 above", "choose from front, behind"},
        {"expect hero.mana = 1", "there is no field 'hero.mana'"},
        {"expect bag.sword = 0", "there is no item 'sword'"},
        {"expect movement != Fly", "there is no movement 'Fly'"},
        {"expect movement != Slash", "there is no movement 'Slash'"},
        {"expect movement > Run", "use = or !="},
        {"expect hero.x = far", "'far' should be a number"},
        {"expect hero.x = nan", "'nan' should be a number"},
        {"expect hero.x => 1", "there is no operator '=>'"},
        {"expect hero.x", "write FIELD OP VALUE"},
        {"format 2", "this game reads format 1"},
        {"level nowhere", "there is no level or file 'nowhere'"},
        {"level " + std::string(300, 'x'), ":1: there is no level or file 'xxx"},
        {"wait 1\nlevel bamboo_path", ":2: 'level' comes after a tick"},
        {"title\nlevel bamboo_path", ":2: line 1 already says where to start"},
        {"map\n.@.\n###", ":1: this map never closes"},
        {"map\n.@.\n##\nend", ":3: this row is 2 tiles wide; make it 3"},
        {"map\n.@x\nend", ":2: a map's row is made of"},
        {"map\n...\nend", "the map has no @"},
        {"map\n@.@\nend", "second @"},
        {"map\n###\n.@.\n###\nend", "no room for her"}};
    for (const auto& [text, message] : slips) {
        EXPECT_THAT([&scenario = text] { failure_of(scenario); },
                    testing::ThrowsMessage<FileError>(HasSubstr(message)));
    }
}

TEST(Trace, HasTheObjectsThatAreAwakeAndTheirEventsAfterTheHeros) {
    const Level& level = shipped().content.levels.at(shipped().content.training_level);
    const Placement pile = placed(level, "pickup").front();
    const std::string text = fmt::format("level training_ground\nset hero.x {}\nset hero.y {}\n", to_px(pile.feet().x),
                                         to_px(pile.feet().y));
    EXPECT_THAT(
        trace_of(text + "tap attack"),
        testing::HasSubstr(fmt::format(
            R"("state":"Draw"}},{{"type":"exit","machine":"pickup","state":"Available","object":{}}})", pile.id)));
    const Placement exit = placed(level, "exit").front();
    const std::string line = fmt::format(R"({{"id":{},"kind":"exit","state":"Open","x":{},"y":{}}})", exit.id,
                                         to_px(exit.feet().x), to_px(exit.feet().y));
    EXPECT_THAT(trace_of("level training_ground\nwait 1"), testing::Not(testing::HasSubstr(line)));
    EXPECT_THAT(trace_of(fmt::format("level training_ground\nset hero.x {}\nset hero.y 0\nwait 1",
                                     to_px(exit.area.left) - 100)),
                testing::HasSubstr(line));
}

TEST(Trace, HasEveryPublicFieldInOrder) {
    const std::string trace = trace_of("give potion 2\nspawn dummy 200\nhold right run\ntap shoot defend");
    EXPECT_EQ(
        trace,
        R"({"tick":1,"screen":"Play","screens":["Play"],"selected":null,"movement":"OnGround/Run","action":"Shoot",)"
        R"("hero":{"x":4096.528,"y":320,"vx":31.688,"vy":0,"facing":1,"health":100,"ammo":2,"item":"potion"},)"
        R"("bag":{"potion":2},)"
        R"("enemies":[{"kind":"dummy","state":"Alive/Stand","x":4296,"y":320,"health":1000,"facing":-1,"move":null,"posture":0}],)"
        R"("events":[{"type":"exit","machine":"movement","state":"Idle"},{"type":"enter","machine":"movement","state":"Run"},)"
        R"({"type":"refused","input":"defend","by":"Run","reason":"cannot defend while running"},)"
        R"({"type":"exit","machine":"action","state":"Ready"},{"type":"enter","machine":"action","state":"Shoot"}],)"
        R"("refused":"running","level":"flat_floor","deaths":0,"secrets":0,"options":{"music":100,"effects":100,)"
        R"("fullscreen":0,"always_run":0,"shake":1,"flash":1,"speed":100,"damage":100,"whole_scale":0},"objects":[],)"
        R"("talk":{"name":null,"line":0},"answers":[],"score":{"ticks":1,"wounds":0,"parries":0,"rank":null},)"
        R"("lesson":{"name":null,"step":0,"done":false}})"
        "\n");
}

TEST(Trace, AUsersTextStaysText) {
    Assets assets = shipped();
    assets.content.levels.front().name = "a\"},\\\n山";
    const std::string line = trace_line(assets, Game::in_level(assets.content, 0), Journal());
    EXPECT_EQ(nlohmann::json::parse(line).at("level"), assets.content.levels.front().name);
}

TEST(Recording, ReplaysAnyInputToTheSameGame) {
    for (const std::optional<std::size_t> level : {std::optional<std::size_t>{}, {0}, {1}, {2}}) {
        const Content& content = shipped().content;
        Game game = level ? Game::in_level(content, *level) : Game::at_title(content);
        Monkey monkey(Random{77U + static_cast<std::uint32_t>(level.value_or(9))});
        Journal journal;
        std::vector<Input> inputs;
        for (int tick = 0; tick < 1500; ++tick) game.tick(content, inputs.emplace_back(monkey.next(game)), journal);

        Played replay(write_recording(shipped(), start_line(shipped(), level, "."), inputs, game));
        EXPECT_TRUE(replay.runner.run()) << replay.runner.failure().value_or("");
        EXPECT_THAT(replay.scenario.warnings, testing::IsEmpty());
        EXPECT_EQ(replay.runner.game(), game);
    }
}

}  // namespace
}  // namespace dusk

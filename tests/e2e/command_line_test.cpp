// The real binary, with no display.
#include <gmock/gmock.h>

#include "e2e/process.hpp"

namespace dusk::e2e {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class CommandLine : public testing::Test {
protected:
    CommandLine() {
        folder.write("good.scenario", "tap shoot\nwait 4\nexpect hero.ammo = 2\n");
        folder.write("wrong.scenario", "tap shoot\nexpect hero.ammo = 3\n");
        folder.write("bad.scenario", "wait 1\ntap sneeze\n");
    }

    Ran run(const Words& arguments) const { return duskpass(folder, arguments); }

    void expect_refusal(const Words& arguments, const std::string& start, const std::string& cause) const {
        SCOPED_TRACE(testing::PrintToString(arguments));
        const Ran ran = run(arguments);
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, StartsWith(start));
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }

    Workshop folder;
};

TEST_F(CommandLine, EveryCommandHasHelpAVersionAndAssets) {
    for (Words command : std::vector<Words>{{}, {"test"}, {"watch"}, {"check"}, {"chart"}}) {
        SCOPED_TRACE(testing::PrintToString(command));
        command.emplace_back("--help");
        const Ran help = run(command);
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr("--assets"));

        command.back() = "--version";
        const Ran version = run(command);
        EXPECT_EQ(version.status, 0) << version.err;
        EXPECT_THAT(version.out, testing::MatchesRegex("duskpass [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    }
}

TEST_F(CommandLine, BadUsageIsNamed) {
    expect_refusal({"dance"}, "duskpass: ", "dance");
    expect_refusal({"test"}, "duskpass test: ", "SCENARIO");
    expect_refusal({"watch", "good.scenario", "wrong.scenario"}, "duskpass watch: ", "wrong.scenario");
    expect_refusal({"test", "good.scenario", "wrong.scenario", "--trace", "t"}, "duskpass test: ", "one scenario");
    expect_refusal({"--record", "r", "test", "good.scenario"}, "duskpass test: ", "--record");
    expect_refusal({"watch", "good.scenario", "--from", "-1"}, "duskpass watch: ", "--from");
    expect_refusal({"watch", "good.scenario", "--from", "9999"}, "good.scenario:1: ", "from tick 9999");
    expect_refusal({"--level", ""}, "duskpass: ", "--level");
    expect_refusal({"chart", "action", "--format", "svg"}, "duskpass chart: ", "mermaid");
    expect_refusal({"chart", "dragon"}, "duskpass: ", "swordsman");
}

TEST_F(CommandLine, APassIsZeroAndAFailedExpectationOne) {
    const Ran good = run({"test", "good.scenario"});
    EXPECT_EQ(good.status, 0);
    EXPECT_EQ(good.err, "");

    const Ran wrong = run({"test", "wrong.scenario", "good.scenario"});
    EXPECT_EQ(wrong.status, 1);
    EXPECT_THAT(wrong.err, StartsWith("wrong.scenario:2: expected hero.ammo = 3"));
}

TEST_F(CommandLine, ABadScenarioIsTwoAndDoesNotStopTheOthers) {
    const Ran ran = run({"test", "bad.scenario", "wrong.scenario", "good.scenario"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, StartsWith("bad.scenario:2: "));
    EXPECT_THAT(ran.err, HasSubstr("wrong.scenario:2: "));
    EXPECT_THAT(ran.out, HasSubstr("good.scenario"));
}

TEST_F(CommandLine, AMissingOrUnwritableFileIsNamedBeforeAnyWindowOpens) {
    expect_refusal({"test", "absent.scenario"}, "absent.scenario:1: ", "");
    expect_refusal({"watch", "bad.scenario"}, "bad.scenario:2: ", "sneeze");
    expect_refusal({"--level", "moon"}, "moon:1: ", "training_ground");
    expect_refusal({"--record", "absent/r.scenario"}, "absent/r.scenario:1: ", "cannot write");
    expect_refusal({"test", "good.scenario", "--trace", "absent/t"}, "absent/t:1: ", "cannot write");
    expect_refusal({"test", "good.scenario", "--screenshot", "absent/s.png"}, "absent/s.png:1: ", "cannot write");
    expect_refusal({"test", "good.scenario", "--frames", "good.scenario"}, "good.scenario:1: ", "cannot make");
    expect_refusal({"check", "--assets", "absent"}, "absent:1: ", "assets");
    expect_refusal({"chart", "action", "--assets", "absent"}, "absent:1: ", "assets");
}

TEST_F(CommandLine, NoOutputOverwritesAScenarioOrMapThatIsBeingRead) {
    const std::string scenario = "level yard.tmx\nwait 1\n";
    const std::string map = folder.read(Workshop::yard);
    folder.write("in.scenario", scenario);
    for (const char* input : {"./in.scenario", "./yard.tmx"}) {
        expect_refusal({"test", "in.scenario", "--trace", input}, input, "overwritten");
        expect_refusal({"test", "in.scenario", "--screenshot", input}, input, "overwritten");
        expect_refusal({"watch", "in.scenario", "--trace", input}, input, "overwritten");
    }
    expect_refusal({"--level", "yard.tmx", "--record", "yard.tmx"}, "yard.tmx:1: ", "overwritten");
    EXPECT_EQ(folder.read("in.scenario"), scenario);
    EXPECT_EQ(folder.read(Workshop::yard), map);
}

TEST_F(CommandLine, NorThePictureOfAMapsOwnTileset) {
    std::string map = folder.read(Workshop::yard);
    map.insert(map.find("<tileset"), R"(<tileset firstgid="9000"><image source="moss.png"/></tileset>)");
    folder.write(Workshop::yard, map);
    folder.write("moss.png", "hours of work");
    folder.write("in.scenario", "level yard.tmx\nwait 1\n");
    expect_refusal({"test", "in.scenario", "--screenshot", "moss.png"}, "moss.png", "overwritten");
    EXPECT_EQ(folder.read("moss.png"), "hours of work");
}

TEST_F(CommandLine, NorAnyOtherFileThatTheGameReadsNorAnotherOutput) {
    std::filesystem::create_symlink("wrong.scenario", folder / "link");
    folder.write("LOUD.SCENARIO", "wait 1\n");
    for (const char* file : {"wrong.scenario", "link", "LOUD.SCENARIO", "yard.tmx", "assets/data/tuning.toml",
                             "assets/sprites/fonts.png"}) {
        const std::string before = folder.read(file);
        for (const char* flag : {"--trace", "--screenshot"}) {
            expect_refusal({"test", "--assets", "assets", flag, file, "good.scenario"}, file, "overwritten");
        }
        EXPECT_TRUE(folder.read(file) == before);
    }
    expect_refusal({"test", "good.scenario", "--trace", "out", "--screenshot", "./out"}, "./out:1: ", "two outputs");
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(run({"test", "good.scenario", "--trace", "t.json", "--screenshot", "s.png"}).status, 0);
    }
}

TEST_F(CommandLine, AFullDiskIsAnErrorForEveryOutput) {
    for (const char* flag : {"--trace", "--screenshot"}) {
        expect_refusal({"test", "good.scenario", flag, "/dev/full"}, "/dev/full:1: ", "room");
    }
    std::filesystem::create_directory(folder / "f");
    std::filesystem::create_symlink("/dev/full", folder / "f/000002.png");
    expect_refusal({"test", "good.scenario", "--frames", "f"}, "f/000002.png:1: ", "room");
    for (const std::string words : {"chart action", "chart --list", "test good.scenario", "--help"}) {
        Process printing({"sh", "-c", R"(exec "$0" )" + words + " >/dev/full", DUSKPASS_PROGRAM}, folder.path());
        EXPECT_EQ(printing.wait(), 2) << words;
    }
}

TEST_F(CommandLine, AnEmptyDataHomeMeansUnset) {
    std::filesystem::create_directory(folder / "home");
    duskpass(folder, {}, {"XDG_DATA_HOME=", "HOME=" + (folder / "home").string()});
    EXPECT_TRUE(std::filesystem::is_directory(folder / "home/.local/share/duskpass"));
}

TEST_F(CommandLine, WithNoDisplayItSaysSoAndLeavesAnOldRecordingAlone) {
    folder.write("old.scenario", "wait 1\n");
    expect_refusal({"--record", "old.scenario"}, "", "duskpass: there is no display");
    EXPECT_EQ(folder.read("old.scenario"), "wait 1\n");
}

TEST_F(CommandLine, AFailedScenarioStillLeavesItsTraceAndPictures) {
    const Ran ran =
        run({"test", "wrong.scenario", "--trace", "the trace", "--screenshot", "最后.png", "--frames", "f"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(folder.read("the trace"), StartsWith(R"({"tick":1,)"));
    const std::string png_of_640_by_360{"IHDR\0\0\x02\x80\0\0\x01\x68", 12};
    EXPECT_EQ(folder.read("最后.png").substr(12, 12), png_of_640_by_360);
    EXPECT_TRUE(folder.read("f/000001.png") == folder.read("最后.png"));
}

TEST_F(CommandLine, TheInspectorChangesThePictureAndNotTheTrace) {
    run({"test", "good.scenario", "--trace", "plain", "--screenshot", "plain.png"});
    run({"test", "good.scenario", "--trace", "inspected", "--screenshot", "inspected.png", "--inspect"});
    EXPECT_EQ(std::ranges::count(folder.read("plain"), '\n'), 5);
    EXPECT_EQ(folder.read("plain"), folder.read("inspected"));
    EXPECT_FALSE(folder.read("plain.png") == folder.read("inspected.png"));
}

TEST_F(CommandLine, CheckPassesTheShippedAssetsAndAGoodLevel) {
    const Ran ran = run({"check", "bamboo_path", Workshop::yard});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
}

TEST_F(CommandLine, CheckWarnsOfAnEnemyWhoIsTooLargeForHisPlace) {
    folder.rewrite(Workshop::yard, R"(<object type="dummy")", R"(<object type="brute" x="1272" y="352"/>)");
    const Ran ran = run({"check", Workshop::yard});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, StartsWith("yard.tmx:12: warning: the brute is stuck in rock"));
}

TEST_F(CommandLine, CheckWarnsOfTextThatCannotBeDrawnAndOfAMapInJson) {
    const int line = folder.rewrite("assets/data/text/menus.toml", "quit =", R"(quit = "Quit 🐉")");
    folder.write("assets/levels/ravine.TMJ", "{}");
    const Ran ran = run({"check", "--assets", "assets"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("menus.toml:" + std::to_string(line) + ": warning: the text 'title.quit' has '🐉'"));
    EXPECT_THAT(ran.err, HasSubstr("ravine.TMJ:1: warning: the game does not read a map in JSON"));
}

TEST_F(CommandLine, CheckAndTheGameGiveTheSameMessageForABadFile) {
    const int line = folder.rewrite(Workshop::tuning, "walk_speed", "walk_speed = -1");
    expect_refusal({"check", "--assets", "assets"}, "assets/data/tuning.toml:" + std::to_string(line), "walk_speed");
    EXPECT_EQ(run({"--assets", "assets"}).err, run({"check", "--assets", "assets"}).err);
}

TEST_F(CommandLine, CheckFindsABadLevelAndABadPicture) {
    const int line =
        folder.rewrite(Workshop::yard, R"(<object type="dummy")", R"(<object type="dragon" x="9" y="9"/>)");
    expect_refusal({"check", Workshop::yard}, "yard.tmx:" + std::to_string(line), "dragon");
    folder.write("assets/sprites/fonts.png", "not a picture");
    expect_refusal({"check", "--assets", "assets"}, "assets/sprites/fonts.", "");
}

TEST_F(CommandLine, ChartPrintsMermaidOrDot) {
    EXPECT_THAT(run({"chart", "movement"}).out, HasSubstr("stateDiagram"));
    EXPECT_THAT(run({"chart", "brute", "--format", "dot"}).out, HasSubstr("digraph"));
}

TEST_F(CommandLine, ChartListsTheMachinesThatItCanDraw) {
    const Ran list = run({"chart", "--list"});
    EXPECT_EQ(list.status, 0);
    EXPECT_THAT(list.out, testing::AllOf(StartsWith("movement\n"), HasSubstr("\ntimekeeper\n")));
    std::istringstream names(list.out);
    for (std::string name; std::getline(names, name);) {
        EXPECT_THAT(run({"chart", name}).out, HasSubstr("stateDiagram")) << name;
    }
    expect_refusal({"chart"}, "duskpass chart: ", "MACHINE");
    expect_refusal({"chart", "action", "--list"}, "duskpass chart: ", "--list");
    expect_refusal({"chart", "--list", "--format", "dot"}, "duskpass chart: ", "--list");
}

TEST_F(CommandLine, AnInstalledGameFindsItsOwnAssetsAfterBeingMoved) {
    ASSERT_EQ(Process({CMAKE_PROGRAM, "--install", DUSKPASS_BUILD, "--prefix", "here"}, folder.path()).wait(), 0);
    std::filesystem::rename(folder / "here", folder / "there");
    Process installed({folder / "there/bin/duskpass", "check"}, "/");
    EXPECT_EQ(installed.wait(), 0) << installed.err();
    EXPECT_THAT(installed.out(), StartsWith(folder / "there/share/duskpass"));
}

}  // namespace
}  // namespace dusk::e2e

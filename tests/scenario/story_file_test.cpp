// Faults in story.toml, in campaign.toml's ranks, and in what a map asks of them.
#include <gmock/gmock.h>

#include "content/check/overlay_warnings.hpp"
#include "content/file_error.hpp"
#include "support/shipped.hpp"
#include "support/workshop.hpp"

namespace dusk {
namespace {

class StoryFile : public testing::Test {
protected:
    StoryFile() {
        folder.write("data/text/mine.toml", "[talks.mine]\nhello = \"Hello.\"\nyes = \"Yes.\"\nno = \"No.\"");
    }

    Assets loaded() const { return Assets(shipped().folders.under(folder.path())); }
    std::string complaint() const {
        try {
            loaded();
        } catch (const FileError& error) {
            return std::string(error.what()).substr(folder.path().string().size() + 1);
        }
        return "none";
    }
    std::string complaint_about_talk(const std::string& lines, const std::string& more = "") const {
        folder.write("data/story.toml", "[talks.mine]\nlines = [\n" + lines + "\n]\n" + more);
        return complaint();
    }
    std::string complaint_about_object(const std::string& type, const std::string& properties) const {
        folder.write("levels/mine.tmx",
                     R"(<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
<objectgroup><object type="start" x="40" y="64"/>
<object type=")" + type + R"(" x="0" y="0" width="64" height="64"><properties>)" +
                         properties + "</properties></object></objectgroup></map>");
        return complaint();
    }

    const std::string hello = R"({ by = "yan", says = "hello" },)";
    ScratchFolder folder;
};

TEST_F(StoryFile, AModAddsATalkAndKeepsTheOthers) {
    ASSERT_EQ(complaint_about_talk(hello + R"({ answers = ["yes", "no"] }, { by = "tao", says = "hello", if = "no" })"),
              "none");
    const Assets assets = loaded();
    const Story& story = assets.content.story;
    EXPECT_EQ(story.talks.size(), shipped().content.story.talks.size() + 1);
    EXPECT_EQ(story.talks.at(story.find_talk("mine").value()).lines.at(2).needs, story.find_answer("no"));
    EXPECT_NE(assets.fingerprint(), shipped().fingerprint());
    EXPECT_THAT(overlay_warnings(assets), testing::IsEmpty());
}

TEST_F(StoryFile, AModsLinesTakeNothingFromTheShippedOnes) {
    folder.write("data/story.toml", "talks.rival.lines = [{ by = \"tao\", says = \"sworn\" }]");
    const Story story = loaded().content.story;
    const Talk& talk = story.talks.at(story.find_talk("rival").value());
    ASSERT_EQ(talk.lines.size(), 1);
    EXPECT_EQ(talk.lines[0].mood, "calm");
    EXPECT_EQ(talk.person, "bai");
}

TEST_F(StoryFile, EachFaultIsNamedWithItsLine) {
    for (const auto& [lines, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"({ by = "yan", says = "helo" })", "needs the text 'talks.mine.helo'"},
             {R"({ by = "yen", says = "hello" })", "needs the text 'speakers.yen'"},
             {R"({ says = "hello" })", "'talks.mine.lines.0.by' is missing"},
             {R"({ by = "yan", says = "hello", mod = "warm" })", "did you mean 'mood'"},
             {hello + R"({ by = "yan", says = "hello", if = "keep_it_war" })", "did you mean 'keep_it_warm'"},
             {R"({ by = "yan", says = "hello", if = "keep_it_warm" })", "is on the first line"},
             {R"({ answers = ["yes"] })", "two or three answers"},
             {R"({ answers = ["yes", "no", "a", "b"] })", "3 at most"},
             {R"({ answers = ["yes", "yes"] })", "repeats 'yes'"},
             {R"({ entrance = true })", "needs a boss"}}) {
        EXPECT_THAT(complaint_about_talk(lines),
                    testing::AllOf(testing::StartsWith("data/story.toml:3: "), testing::HasSubstr(words)));
    }
    EXPECT_THAT(complaint_about_talk(hello, "starts = \"soon\""),
                testing::HasSubstr("choose from arrival, fight, victory"));
    EXPECT_THAT(complaint_about_talk("", "person = \"tao\""), testing::HasSubstr("a talk needs a line"));
    EXPECT_THAT(complaint_about_talk(""), testing::HasSubstr("a talk needs a line"));
}

TEST_F(StoryFile, AMapMustNameATalkATextAndAStateThatExist) {
    const auto property = [](const std::string& name, const std::string& value) {
        return "<property name=\"" + name + "\" value=\"" + value + "\"/>";
    };
    EXPECT_EQ(complaint_about_object("talk", property("talk", "tea")), "none");
    EXPECT_THAT(complaint_about_object("talk", property("talk", "rivel")),
                testing::StartsWith("levels/mine.tmx:3: there is no talk 'rivel' (did you mean 'rival'?)"));
    EXPECT_THAT(complaint_about_object("talk", property("talk", "duel")), testing::HasSubstr("has no arena"));
    EXPECT_THAT(complaint_about_object("talk", ""), testing::HasSubstr("talk"));
    EXPECT_THAT(complaint_about_object("prompt", property("text", "prompts.fly")),
                testing::HasSubstr("no text 'prompts.fly'"));
    EXPECT_THAT(complaint_about_object("prompt", property("text", "prompts.cut") + property("action", "Jump")),
                testing::HasSubstr("there is no action state 'Jump'"));
}

TEST_F(StoryFile, TheRanksAndTheReplaysBagMustMakeSense) {
    folder.write("data/campaign.toml", "[ranks]\ntime = 31\n");
    EXPECT_THAT(complaint(), testing::HasSubstr("should add up to 100"));
    folder.write("data/campaign.toml", "[ranks]\na = 95\n");
    EXPECT_THAT(complaint(), testing::HasSubstr("more points for s than for a"));
    folder.write("data/campaign.toml", R"(replay_bag = [{ item = "herb", count = 99 }, { item = "herb", count = 1 }])");
    EXPECT_THAT(complaint(), testing::HasSubstr("does not fit the bag"));
}

TEST(TheStory, HasTwoTalksInEachLevelEachPlacedOnceAndAtMostTwelveSigns) {
    const Content& content = shipped().content;
    std::vector<std::string> told;
    std::size_t signs = 0;
    for (const Course& course : content.courses) {
        if (course.boss != nullptr) continue;
        const Level& level = content.levels.at(course.level);
        EXPECT_GE(placed(level, "talk").size(), 2) << level.name;
        for (const Placement& talk : placed(level, "talk")) told.push_back(talk["talk"].text);
        signs += level.signs.size();
    }
    EXPECT_LE(signs, 12);
    for (const Talk& talk : content.story.talks) EXPECT_EQ(std::ranges::count(told, talk.name), 1) << talk.name;
}

}  // namespace
}  // namespace dusk

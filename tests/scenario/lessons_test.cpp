// What holds for every lesson. tests/scenarios/lessons plays each to its end.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <random>

#include "content/file_error.hpp"
#include "content/records_file.hpp"
#include "content/text_file.hpp"
#include "content/words.hpp"
#include "lessons/show_me.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

class EachLesson : public testing::TestWithParam<const char*> {
protected:
    const Content& content = shipped().content;
    const std::size_t index = shipped().find_lesson(GetParam());
    const Lesson& lesson = content.lessons.at(index);
    Game game = Game::in_lesson(content, index);
    Journal journal;

    std::vector<std::size_t> flawed_steps() const {
        std::vector<std::size_t> steps;
        for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
            if (!lesson.steps[step].is_page() && lesson.steps[step].is_flawed()) steps.push_back(step);
        }
        EXPECT_FALSE(steps.empty());
        return steps;
    }
    const Lesson::Step& cure() const {
        return *std::ranges::find(lesson.steps.rbegin(), lesson.steps.rend(), false, &Lesson::Step::is_page);
    }

    void press_every(int period, Buttons buttons, int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            game.tick(content, {.pressed = tick % period == 0 ? buttons : Buttons{}}, journal);
    }
    void skip_to(std::size_t step) {
        while (game.lesson->step < step) game.lesson->go_on(content);
        game.stack = screens::Stack(screens::Lesson{.index = index});
    }
};

TEST_P(EachLesson, ItsScenarioFinishesItByButtonsAloneAndThatIsKept) {
    const Scenario scenario =
        load_scenario(project_root() / "tests/scenarios/lessons" / (lesson.name + ".scenario"), shipped());
    for (const Scenario::Line& line : scenario.lines) {
        EXPECT_THAT(split(scenario.text.substr(line.start, line.length), blanks).front(),
                    testing::AnyOf("tap", "hold", "release", "wait", "until", "expect"));
    }
    Runner runner(scenario);
    ASSERT_TRUE(runner.run());
    const RecordBook book = read_records(write_records(book_of(runner.game().records, content)), "records.toml");
    EXPECT_THAT(book, testing::ElementsAre(testing::Key("lesson/" + lesson.name)));
    EXPECT_TRUE(records_in(book, content).at(record_of_lesson(index)).is_reached);
}

// J presses attack as well as confirm.
TEST_P(EachLesson, NoStepThatIsPlayedEndsByWaitingOrByConfirm) {
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        if (lesson.steps[step].is_page()) continue;
        for (const Buttons buttons : {Buttons{}, {Button::confirm}, {Button::confirm, Button::attack}}) {
            game = Game::in_lesson(content, index);
            skip_to(step);
            press_every(31, buttons, 1200);
            EXPECT_EQ(game.lesson->step, step);
        }
    }
}

TEST_P(EachLesson, ShowMeCausesTheFaultAndFreezesOnItsLines) {
    for (const std::size_t step : flawed_steps()) {
        skip_to(step);
        press_every(7, {Button::left}, 20);  // wherever she has got to
        press_every(600, {Button::reload}, 600);
        EXPECT_EQ(game.lesson->step, step + 1);
        EXPECT_TRUE(game.lesson->is_frozen(content));
        const Lesson::Step& page = game.lesson->current(content);
        EXPECT_EQ(page.version, lesson.steps[step].version);
        EXPECT_TRUE(std::ranges::any_of(page.lines, &Lesson::SourceLine::is_marked));
    }
}

TEST_P(EachLesson, ShowMeDoesNotDoTheCuresTask) {
    const auto step = static_cast<std::size_t>(&cure() - lesson.steps.data());
    skip_to(step);
    press_every(600, {Button::reload}, 600);
    EXPECT_EQ(game.lesson->step, step);
    EXPECT_EQ(game.lesson->goals_met, 0U);
}

TEST_P(EachLesson, TheSearchThatFindsAFaultFindsNoneInTheCure) {
    for (const std::size_t step : flawed_steps()) {
        Lesson::Step yard = lesson.steps[step];
        const auto in_flawed = lessons::search_for(yard.goals.back(), yard, content.items);
        ASSERT_FALSE(in_flawed.inputs.empty());
        yard.version = cure().version;
        EXPECT_THAT(lessons::search_for(yard.goals.back(), yard, content.items, in_flawed.values + 500).inputs,
                    testing::IsEmpty());
    }
}

TEST_P(EachLesson, RandomPlayNeverCausesAFaultInTheCure) {
    std::minstd_rand random(7);
    for (const std::size_t step : flawed_steps()) {
        Lesson::Step yard = lesson.steps[step];
        yard.version = cure().version;
        lessons::Trial trial(yard);
        int held_for = 0;
        for (int move = 0; move < 600; ++move) {
            Buttons buttons;
            for (const Button button : all_buttons) {
                if (random() % 4 == 0) buttons.add(button);
            }
            const int length = 1 + static_cast<int>(random() % 30);
            for (int tick = 0; tick < length; ++tick) {
                journal.clear();
                lessons::play_move(trial, yard, content.items, buttons, tick, journal);
                ASSERT_FALSE(trial.meets(yard.goals.back(), held_for)) << "move " << move;
            }
        }
    }
}

TEST_P(EachLesson, ItShowsItsFilesAsTheyAreAndNamesOneThatExists) {
    EXPECT_TRUE(std::filesystem::exists(project_root() / lesson.next_file));
    for (const Lesson::Step& step : lesson.steps) {
        if (step.kind != Lesson::Step::Kind::read) continue;
        const std::string file = read_text_file(project_root() / "src/lessons" / (step.version + ".hpp"));
        EXPECT_EQ(lessons::source_of(step.version), file);
        EXPECT_LE(std::ranges::count(file, '\n'), 55) << "it should fit on one screen";
    }
}

INSTANTIATE_TEST_SUITE_P(Lessons, EachLesson,
                         testing::Values("flags", "enum", "classes", "hooks", "concurrent", "hierarchy",
                                         "responsibility", "pushdown"),
                         [](const auto& named) { return std::string(named.param); });

TEST(Lessons, TheNamesOfAnEnumsStatesAreThoseOfItsSource) {
    int enums = 0;
    for (const std::string& name : lessons::version_names()) {
        const std::string_view source = lessons::source_of(name);
        if (source.find("enum State") == std::string_view::npos) continue;
        const lessons::Readout readout = lessons::Version(name)->readout();
        std::vector<std::string_view> states;
        for (const fsm::StateInfo& state : readout.machines.at(0).chart.states) states.push_back(state.name);
        EXPECT_THAT(source, testing::HasSubstr(fmt::format("enum State {{ {} }};", fmt::join(states, ", "))));
        ++enums;
    }
    EXPECT_EQ(enums, 6);
}

TEST(Lessons, ACopyOfAGamePlaysOnByItself) {
    Played played("lesson enum\nwait 30\ntap confirm\nwait 5");
    ASSERT_TRUE(played.runner.run());
    const Game before = played.runner.game();
    Game copy = before;
    Journal journal;
    EXPECT_TRUE(copy == before);
    copy.tick(played.content(), {.held = {Button::defend}}, journal);
    EXPECT_EQ(copy.lesson->trial.version->path(), "defend");
    EXPECT_EQ(before.lesson->trial.version->path(), "walk");
}

TEST(Lessons, TheListOpensOnTheFirstThatIsNotFinished) {
    Played played(
        "title\nrecords\nformat = 1\nreached = [{ name = 'lesson/flags' }, { name = 'lesson/hooks' }]\nend\n"
        "point 6\ntap confirm\nexpect selected = enum");
    EXPECT_TRUE(played.runner.run()) << played.runner.failure().value_or("");
}

TEST(Lessons, AScenarioHasOneStartAndAKnownLesson) {
    const auto refuses = [](const char* text, const char* cause) {
        EXPECT_THAT([text] { const Played played(text); }, testing::ThrowsMessage<FileError>(testing::HasSubstr(cause)))
            << text;
    };
    refuses("lesson flag", "there is no lesson 'flag'");
    refuses("lesson", "lesson NAME");
    refuses("title\nlesson flags", "line 1 already says where to start");
    refuses("lesson flags\nlevel bamboo_path", "line 1 already says where to start");
    refuses("lesson flags\nlesson enum", "line 1 already says where to start");
    refuses("wait 1\nlesson flags", "comes after a tick");
    refuses("lesson flags\nexpect lesson.done = maybe", "there is no lesson.done 'maybe'");
}

}  // namespace
}  // namespace dusk

#include <gtest/gtest.h>

#include "support/shipped.hpp"
#include "view/lessons/code_panel.hpp"
#include "view/lessons/lesson_layout.hpp"
#include "view/lessons/puppet_pose.hpp"
#include "view/paint/canvas.hpp"
#include "view/view.hpp"

namespace dusk {
namespace {

TEST(LessonPicture, every_line_of_code_fits_its_panel) {
    Canvas picture;
    Atlases atlases(project_root() / "assets");
    const Font font(atlases, "regular");
    for (const Lesson& lesson : shipped().content.lessons) {
        for (const Lesson::Step& step : lesson.steps) {
            for (const Lesson::SourceLine& line : step.lines)
                EXPECT_LE(width_of_code(font, line.text), LessonLayout::code_room) << line.text;
        }
    }
}

TEST(LessonPicture, the_guilty_lines_never_cover_her) {
    const Content& content = shipped().content;
    lessons::LessonRun run(content, shipped().find_lesson("enum"));
    run.step = run.staged_step + 1;
    run.goals_met = run.staged(content).goals.size();
    for (int x = lessons::Yard::left_end; x <= lessons::Yard::right_end; ++x) {
        run.trial.yard.her.feet.x = px(x);
        const LessonLayout layout = layout_of(run, content);
        const int shown_at = 2 * (x - layout.magnified.value().left);
        EXPECT_GT(shown_at, layout.narrow_corner.x + 14) << x;
        EXPECT_LT(shown_at, layout.narrow_corner.x + LessonLayout::narrow - 14) << x;
    }
}

TEST(LessonPicture, every_step_is_drawn_and_every_pose_has_its_pictures) {
    constexpr Colour unpainted{0x00ff00};
    Canvas picture;
    View view(picture, project_root() / "assets");
    const Atlas& hero = view.atlases().atlas("hero");
    for (const Lesson& lesson : shipped().content.lessons) {
        const Scenario scenario =
            load_scenario(project_root() / "tests/scenarios/lessons" / (lesson.name + ".scenario"), shipped());
        Runner runner(scenario);
        const Snapshot snapshot{scenario.assets.content, runner.game(), runner.journal()};
        view.reset(snapshot);
        std::size_t drawn = 0;
        while (runner.step()) {
            view.advance(snapshot);
            const lessons::LessonRun& run = runner.game().lesson.value();
            const HeroPose pose = pose_of(run.trial.yard, runner.game().ticks);
            ASSERT_TRUE(hero.has(pose.legs.tag) && hero.has(pose.upper.tag)) << pose.legs.tag << " " << pose.upper.tag;
            if (run.step < drawn) continue;
            view.painter().fill(whole_picture, unpainted);
            view.draw(snapshot);
            EXPECT_EQ(std::ranges::count(picture.pixels(whole_picture), unpainted), 0) << lesson.name << run.step;
            ++drawn;
        }
        EXPECT_EQ(drawn, lesson.steps.size());
    }
}

}  // namespace
}  // namespace dusk

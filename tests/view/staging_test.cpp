// The great moments, the light on the fighters, prompts and talks.
#include <gmock/gmock.h>

#include "content/file_error.hpp"
#include "content/text_file.hpp"
#include "view/interface/key_prompts.hpp"
#include "view/lighting.hpp"
#include "view/staging/staging.hpp"
#include "view/story/story_check.hpp"
#include "view/watched.hpp"

namespace dusk {
namespace {

/// What a cue does to a plain picture, over the three seconds that follow it.
struct Staged {
    Staged(CueKind kind, std::string_view options) : played(std::string(options) + "\nspawn chief 100\nwait 1") {
        played.runner.run();
        Journal journal;
        journal.cue({kind});
        const Snapshot snapshot{played.content(), played.runner.game(), journal};
        Canvas picture;
        Painter painter(picture);
        Staging staging;
        for (int tick = 0; tick < 3 * ticks_per_second; ++tick, journal.clear()) {
            staging.advance(snapshot);
            slowest = std::min(slowest, staging.speed());
            close_for += staging.is_close() ? 1 : 0;
            silhouettes_for += staging.shows_silhouettes() ? 1 : 0;
            focus_ticks += staging.direct({}, snapshot).focus_x ? 1 : 0;
            if (tick > 0) continue;
            painter.fill(whole_picture, colour::green);
            staging.draw_wash(painter);
            wash = picture.pixel({1, 1});
        }
        EXPECT_EQ(staging.speed(), 100);
    }

    Played played;
    Colour wash;
    int slowest = 100;
    int close_for = 0;
    int silhouettes_for = 0;
    int focus_ticks = 0;
};

TEST(Staging, each_great_moment_has_a_light_of_its_own_and_a_plain_hit_has_none) {
    const Staged hit(CueKind::hit, "");
    EXPECT_EQ(hit.slowest, 100);
    std::set<std::uint32_t> washes{hit.wash.rgb};
    EXPECT_EQ(hit.wash, colour::green);
    for (const Beat& beat : beats) EXPECT_TRUE(washes.insert(Staged(beat.cue, "").wash.rgb).second);
}

TEST(Staging, the_camera_attends_to_a_boss_and_comes_close_only_when_he_cannot_hurt_her) {
    for (const CueKind cue : {CueKind::boss_entrance, CueKind::roar, CueKind::boss_falls}) {
        const Staged staged(cue, "");
        EXPECT_GT(staged.focus_ticks, ticks_per_second);
        EXPECT_EQ(staged.close_for > 0, cue == CueKind::boss_falls);
    }
}

TEST(Staging, the_two_switches_cover_all_of_it) {
    for (const Beat& beat : beats) {
        const Staged unlit(beat.cue, "set options.flash 0");
        EXPECT_EQ(unlit.wash, colour::green);
        EXPECT_EQ(unlit.silhouettes_for, 0);
        const Staged steady(beat.cue, "set options.shake 0");
        EXPECT_EQ(steady.slowest, 100);
        EXPECT_EQ(steady.close_for, 0);
    }
}

TEST(Staging, an_encounters_last_blow_is_marked_once_and_no_earlier_death_is) {
    Played played(read_text_file(project_root() / "tests/scenarios/levels/mashing_wins_the_toll_yard.scenario"));
    std::vector<CueKind> deaths;
    while (played.runner.step()) {
        for (const Cue& cue : played.runner.journal().cues()) {
            if (cue.kind == CueKind::enemy_death || cue.kind == CueKind::last_blow) deaths.push_back(cue.kind);
        }
    }
    EXPECT_THAT(deaths, testing::ElementsAre(CueKind::enemy_death, CueKind::enemy_death, CueKind::last_blow));
}

TEST(Painter, a_close_up_doubles_each_pixel) {
    Canvas picture;
    Painter painter(picture);
    painter.fill(whole_picture, colour::ink);
    painter.fill(box_at({110, 60}, {1, 1}), colour::gold);
    painter.magnify(box_at({100, 50}, {picture_width / 2, picture_height / 2}));
    EXPECT_EQ(std::ranges::count(picture.pixels(whole_picture), colour::gold), 4);
    EXPECT_THAT(picture.pixels({20, 20, 22, 22}), testing::Each(colour::gold));
}

TEST(Lighting, night_is_blue_and_a_lamp_warms_the_side_that_faces_it) {
    Played played("level temple_gate\nwait 1");
    played.runner.run();
    const Snapshot snapshot{played.content(), played.runner.game(), played.runner.journal()};
    const Vec her = played.world().hero.body.centre();
    const auto light_with_lamp_at = [&](int offset) {
        const Vec at = to_px(her) + Vec{offset, 0};
        Lighting lighting;
        lighting.light_up(snapshot, {at - whole_picture.centre()}, std::array{Lamp{at, 80, colour::gold}}, false);
        return lighting.on(her);
    };
    const Light dark = light_with_lamp_at(200);
    EXPECT_GT(dark.shade.blue(), dark.shade.red() + 30);
    for (const int side : {-1, 1}) {
        const Light lit = light_with_lamp_at(20 * side);
        EXPECT_GT(lit.shade.red(), lit.shade.blue());
        EXPECT_GT(lit.strength, dark.strength);
        EXPECT_EQ(lit.side, side);
    }
}

TEST(KeyPrompts, lead_her_through_each_step_to_an_item) {
    const auto words_after = [](const std::string& lines) {
        Canvas picture;
        Atlases atlases(shipped().folders);
        const InterfaceKit kit(atlases, shipped().text);
        KeyPrompts prompts(kit);
        const auto map = project_root() / "tests/scenarios/story/school.tmx";
        Played played("level \"" + map.string() + "\"\nset hero.x 300\n" + lines + "\nwait 20");
        while (played.runner.step()) prompts.advance({played.content(), played.runner.game(), played.runner.journal()});
        return prompts.words();
    };
    EXPECT_EQ(words_after(""), "");
    EXPECT_EQ(words_after("give bamboo\ngive saltpetre\ngive charcoal"),
              "{bag} Craft: Saltpetre + Charcoal = Black powder");
    EXPECT_THAT(words_after("give bamboo\ngive powder"), testing::HasSubstr("Black powder + Bamboo"));
    EXPECT_THAT(words_after("give potion\ngive thunder_bomb"), testing::StartsWith("{next_item}"));
    EXPECT_THAT(words_after("give thunder_bomb"), testing::StartsWith("{item}"));
}

TEST(StoryCheck, no_talk_takes_more_than_half_a_minute_and_a_longer_one_is_named) {
    Story story = shipped().content.story;
    EXPECT_THAT(story_warnings(story, shipped().text), testing::IsEmpty());
    Talk& talk = story.talks.front();
    talk.lines.assign(40, talk.lines.front());
    EXPECT_THAT(story_warnings(story, shipped().text), testing::ElementsAre(testing::HasSubstr("keep it within 30")));
}

TEST(StoryCheck, a_mood_with_no_portrait_is_named) {
    Canvas picture;
    Atlases atlases(shipped().folders);
    Story story = shipped().content.story;
    story.talks.front().lines.front().mood = "furious";
    EXPECT_THAT([&] { check_story_pictures(story, atlases); },
                testing::ThrowsMessage<FileError>(testing::HasSubstr("/furious' in portraits.json")));
}

}  // namespace
}  // namespace dusk

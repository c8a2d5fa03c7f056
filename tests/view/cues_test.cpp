// The picture learns what happened from a cue's kind, and neither guesses it nor reads it from a sound's name.
#include <gtest/gtest.h>

#include "view/interface/notices.hpp"
#include "view/watched.hpp"

namespace dusk {
namespace {

TEST(Cues, a_talk_with_a_beaten_boss_comes_up_from_black_only_if_she_was_moved) {
    Played played("spawn chief 100\nwait 1");
    played.runner.run();
    const auto picture_after = [&](std::initializer_list<CueKind> kinds) {
        Game game = played.runner.game();
        game.world.boss_fight = Box{0, 0, game.world.level(played.content()).width(), game.world.hero.body.feet.y};
        game.world.enemies[0].health = 0;
        Journal journal;
        const Snapshot snapshot{played.content(), game, journal};
        Canvas picture;
        View view(picture, project_root() / "assets");
        for (int tick = 0; tick < ticks_per_second; ++tick) {
            game.tick(played.content(), {}, journal);
            journal.clear();
            if (tick == ticks_per_second - 1) {
                for (const CueKind kind : kinds) journal.cue({kind});
            }
            view.advance(snapshot);
        }
        view.draw(snapshot);
        return picture.pixels(whole_picture);
    };
    const auto undisturbed = picture_after({});
    EXPECT_TRUE(picture_after({CueKind::talk_open}) == undisturbed);
    EXPECT_FALSE(picture_after({CueKind::hero_moved, CueKind::talk_open}) == undisturbed);
}

TEST(Cues, a_notice_needs_no_sound) {
    Played played("wait 1");
    played.runner.run();
    const auto shows_words = [&](const Cue& cue) {
        Canvas picture;
        Painter painter(picture);
        Atlases atlases(shipped().folders);
        const InterfaceKit kit(atlases, shipped().text);
        Notices notices(kit);
        Journal journal;
        journal.cue(cue);
        const Snapshot snapshot{played.content(), played.runner.game(), journal};
        for (int tick = 0; tick < 20; ++tick, journal.clear()) notices.advance(snapshot);
        painter.fill(whole_picture, colour::green);
        const auto blank = picture.pixels(whole_picture);
        notices.draw(painter, snapshot, {to_px(played.world().hero.body.feet) - whole_picture.centre()});
        return picture.pixels(whole_picture) != blank;
    };
    EXPECT_FALSE(shows_words({CueKind::checkpoint}));
    EXPECT_TRUE(shows_words({.kind = CueKind::checkpoint, .notice = "hud.shrine"}));
    EXPECT_TRUE(shows_words({.kind = CueKind::discovery, .notice = "hud.secret"}));
    EXPECT_TRUE(shows_words({CueKind::encounter_cleared}));
}

}  // namespace
}  // namespace dusk

#include "view/still_world.hpp"

#include <fmt/format.h>

#include "view/watched.hpp"

namespace dusk {
namespace {

TEST(StillWorld, is_painted_once_until_the_world_or_an_option_changes) {
    Game game = Game::in_level(shipped().content, 0);
    Canvas canvas;
    Painter painter(canvas);
    StillWorld still;
    int paintings = 0;
    const auto paintings_after_a_frame = [&] {
        still.draw(painter, game, [&] {
            painter.fill(whole_picture, colour::gold);
            ++paintings;
        });
        EXPECT_EQ(canvas.pixel({9, 9}), colour::gold);
        painter.fill(whole_picture, colour::ink);  // as a menu would
        return paintings;
    };
    EXPECT_EQ(paintings_after_a_frame(), 1);
    ++game.ticks;
    EXPECT_EQ(paintings_after_a_frame(), 1);
    --game.world.hero.health;
    EXPECT_EQ(paintings_after_a_frame(), 2);
    game.preferences.set(Preference::flash, 0);
    EXPECT_EQ(paintings_after_a_frame(), 3);
    EXPECT_EQ(paintings_after_a_frame(), 3);
    still.forget();
    EXPECT_EQ(paintings_after_a_frame(), 4);
}

TEST(StillWorld, looks_as_it_would_if_it_were_painted_afresh) {
    const std::string start = "give herb\nspawn brute 60\nuntil enemies.0.state = WindUp\ntap bag\nwait 30\n";
    for (const char* then : {"tap right", "tap confirm\npoint 2\ntap confirm\nexpect bag.herb = 0",
                             "set options.flash 0", "tap bag\nwait 5\ntap pause\nwait 30"}) {
        const std::string scenario = fmt::format("{}{}\nwait 2", start, then);
        Canvas throughout;
        View view(throughout, project_root() / "assets");
        Played played(scenario);
        const Snapshot snapshot{played.content(), played.runner.game(), played.runner.journal()};
        while (played.runner.step()) {
            view.advance(snapshot);
            view.draw(snapshot);
        }
        EXPECT_TRUE(throughout.pixels(whole_picture) == Watched(scenario).pixels()) << then;
    }
}

TEST(StillWorld, keeps_nothing_from_before_a_rewind_to_the_same_tick) {
    const auto after_a_rewind = [](bool was_drawn_before) {
        Watched watched("set hero.x 24\nwait 1\nspawn dummy 36\ntap attack\nuntil enemies.0.health < 1000\ntap pause");
        const auto settle = [&] {
            for (int tick = 0; tick < 30; ++tick) watched.view.advance(watched.snapshot());
        };
        settle();
        if (was_drawn_before) watched.view.draw(watched.snapshot());  // with sparks, which a rewind clears
        watched.view.reset(watched.snapshot());
        settle();
        watched.view.draw(watched.snapshot());
        return watched.pixels();
    };
    EXPECT_TRUE(after_a_rewind(true) == after_a_rewind(false));
}

}  // namespace
}  // namespace dusk

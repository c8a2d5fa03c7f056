#include <gtest/gtest.h>

#include "support/shipped.hpp"

namespace dusk {
namespace {

Game game_after(std::string_view lines) {
    Played played(lines);
    EXPECT_TRUE(played.runner.run());
    return played.runner.game();
}

template <class... Fields>
constexpr bool makes_traits = requires(Fields... fields) { screens::Traits{fields...}; };

TEST(ScreenTraits, NoneCanBeLeftOut) {
    EXPECT_TRUE((makes_traits<bool, bool, bool, bool, screens::Backdrop>));
    EXPECT_FALSE((makes_traits<bool, bool, bool, bool>));
}

TEST(ScreenTraits, AreFoundByTheNameOfEveryScreen) {
    for (const fsm::StateInfo& screen : screens::Stack::describe().states) {
        if (!screen.is_leaf) continue;
        EXPECT_NO_THROW(screens::traits_of(screen.name)) << screen.name;
    }
    EXPECT_FALSE(screens::traits_of("Play").takes_menu_keys);
    EXPECT_TRUE(screens::traits_of("Capture").shows_keyboard);
}

TEST(ScreenTraits, AMenuKeepsTheBackdropOfWhatItCovers) {
    const Game over_play = game_after("tap pause\ntap down\ntap confirm\nexpect screen = Options");
    const Game over_title = game_after("title\ntap down\ntap down\ntap confirm\nexpect screen = Options");
    EXPECT_EQ(over_play.backdrop(), screens::Backdrop::world);
    EXPECT_EQ(over_title.backdrop(), screens::Backdrop::title);
    EXPECT_TRUE(over_play.screen().covers_world);
    EXPECT_TRUE(over_title.screen().dulls_music);
}

TEST(ScreenTraits, OnlyAScreenWithItsOwnBackdropBeginsAScene) {
    EXPECT_EQ(game_after("tap bag\ntap cancel\ntap pause").scene, 0);
    EXPECT_EQ(game_after("tap pause\ntap down\ntap down\ntap confirm\nexpect screen = Title").scene, 1);
    EXPECT_EQ(game_after("title\ntap confirm\nwait 5\nexpect screen = Play").scene, 1);
}

TEST(ScreenChange, IsKnownThoughTheStackKeepsItsSizeAndName) {
    Game game = Game::in_level(shipped().content, 0);
    Journal journal = Journal::muted();
    screens::ScreenContext context{game.world,       game.saved,        game.records, game.lesson,
                                   game.preferences, shipped().content, journal};
    game.stack.update(context, Tick{});
    EXPECT_FALSE(context.screen_changed());

    game.stack.stop(context);
    game.stack.start(context);
    EXPECT_TRUE(game.stack.top_is<screens::Play>());
    EXPECT_TRUE(context.screen_changed());
}

TEST(ScreenChange, StartingTheScreensRunsTheFirstEntryHook) {
    Game game = Game::in_level(shipped().content, 0);
    game.start_screens(shipped().content, screens::Stack(screens::Title{}));
    EXPECT_EQ(game.selected(shipped().content), "new_game");
}

}  // namespace
}  // namespace dusk

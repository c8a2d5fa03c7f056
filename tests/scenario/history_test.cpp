#include "scenario/history.hpp"

#include "support/furnished.hpp"

namespace dusk {
namespace {

TEST_F(Furnished, AHistoryGivesBackEachGameWholeAcrossCheckpointsAndSaves) {
    place(level(), "shrine", spot(40));
    begin();
    History history(game);
    std::vector<Game> games{game};
    for (int count = 1; count <= 60; ++count) {
        tick({Button::right});
        if (count % 25 == 0) game.saved = Save::of(game.world);
        history.add(game, {}, journal);
        games.push_back(game);
    }
    ASSERT_NE(game.world.checkpoint.object, 0);
    do {
        EXPECT_TRUE(history.now().game == games.at(history.ticks_behind())) << history.ticks_behind();
    } while (history.step_back());
    while (history.step_forward()) EXPECT_TRUE(history.now().game == games.at(history.ticks_behind()));
}

}  // namespace
}  // namespace dusk

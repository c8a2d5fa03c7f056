// The title where Quit is not offered, as in a browser.
#include "app/sitting.hpp"

namespace dusk {
namespace {

class TitleWithoutQuit : public Sitting {
protected:
    TitleWithoutQuit() {
        open_on_the_title();
        player.set_can_quit(false);
        tap(SDL_SCANCODE_DOWN);
        tap(SDL_SCANCODE_DOWN);
    }

    std::string_view selected() const { return game().selected(playthrough->assets().content).value_or(""); }
};

TEST_F(TitleWithoutQuit, ArrowsPassOverItAndTheRecordingIsFaithfulWhereItIsOffered) {
    ASSERT_EQ(selected(), "options");
    tap(SDL_SCANCODE_DOWN);
    EXPECT_EQ(selected(), "levels");
    tap(SDL_SCANCODE_UP);
    EXPECT_EQ(selected(), "options");
    expect_a_faithful_recording();
}

TEST_F(TitleWithoutQuit, AHeldArrowNeverRestsOnIt) {
    press(SDL_SCANCODE_DOWN);
    for (int frame = 0; frame < 2 * ticks_per_second; ++frame) {
        frames(1);
        ASSERT_NE(selected(), "quit");
    }
    EXPECT_EQ(selected(), "lessons");
    expect_a_faithful_recording();
}

TEST_F(TitleWithoutQuit, NoKeysInOneTickCanChooseIt) {
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) press(key);
    frames(1);
    EXPECT_FALSE(timekeeper->is_over());
    expect_a_faithful_recording();
}

}  // namespace
}  // namespace dusk

// From a key to the picture, on a clock that the test turns.
#include <SDL_keyboard.h>
#include <gtest/gtest.h>

#include "app/time/live_play.hpp"
#include "app/time/timekeeper.hpp"
#include "app/window/picture.hpp"
#include "support/shipped.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {
namespace {

/// A timekeeper that is drawn as the window draws it, four frames to a tick.
class FastDisplay : private Spectator {
public:
    FastDisplay() {
        picture_.reset(live_.assets(), live_.history());
        for (int frame = 0; frame < 4 * ticks_per_second; ++frame) timekeeper_.pass(quarter_tick);
    }

    void press(SDL_Scancode key) { player_.press(key, live_.history().now().game, live_.assets().text); }
    std::vector<Colour> next_frame() {
        timekeeper_.pass(quarter_tick);
        picture_.draw(live_.assets(), live_.history(), timekeeper_.status(), timekeeper_.blend());
        return paper_.pixels(whole_picture);
    }

private:
    static constexpr auto quarter_tick = Pace::Time(std::chrono::seconds(1)) / (4 * ticks_per_second) + Pace::Time(1);

    void on_tick() override { picture_.advance(live_.assets(), live_.history()); }
    void on_time_jump() override {}
    void on_reload() override {}
    void check_assets(const Assets& /*assets*/) override {}

    Player player_;
    LivePlay live_{shipped(), shipped().content.find_level("training_ground"), player_};
    Canvas paper_;
    Picture picture_{paper_, live_.assets()};
    Timekeeper timekeeper_{live_, player_, *this};
};

// That frame comes straight after its tick, so it is the one that interpolation holds back the most.
TEST(Latency, AKeyChangesTheFirstFrameAfterTheNextTick) {
    FastDisplay untouched;
    const std::array expected{untouched.next_frame(), untouched.next_frame(), untouched.next_frame(),
                              untouched.next_frame()};
    for (const SDL_Scancode key :
         {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_SPACE, SDL_SCANCODE_J, SDL_SCANCODE_K,
          SDL_SCANCODE_L, SDL_SCANCODE_I, SDL_SCANCODE_B, SDL_SCANCODE_ESCAPE}) {
        FastDisplay display;
        display.press(key);
        for (std::size_t frame = 0; frame < expected.size(); ++frame) {
            const bool follows_the_tick = frame == expected.size() - 1;
            EXPECT_EQ(display.next_frame() != expected.at(frame), follows_the_tick)
                << SDL_GetScancodeName(key) << ", frame " << frame;
        }
    }
}

}  // namespace
}  // namespace dusk

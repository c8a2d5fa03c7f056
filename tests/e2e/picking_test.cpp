// Picking an actor with a real key and a real mouse. What is picked is read from the screen, by where its marker is.
#include <gmock/gmock.h>

#include "e2e/running_game.hpp"
#include "game/geometry.hpp"
#include "view/paint/colours.hpp"

namespace dusk::e2e {
namespace {

class PickingInAWindow : public RealWindow {
protected:
    // In the picture, at the start of the workshop's yard.
    static constexpr Vec herb{146, 320};
    static constexpr Vec water{186, 320};

    /// Whether the marker's top left bracket is beside the pickup at `middle`.
    bool is_marked(Vec middle) const {
        const Glimpse seen = display.glimpse();
        const auto is_bracket = [&](int y) {
            for (int x = middle.x - 11; x < middle.x - 6; ++x) {
                if (seen.rgb(corner.x + x * scale, corner.y + y * scale) != colour::yellow.rgb) return false;
            }
            return true;
        };
        return is_bracket(middle.y - 13);
    }
    void click(Vec point) const {
        xdotool({"mousemove", std::to_string(corner.x + point.x * scale), std::to_string(corner.y + point.y * scale),
                 "click", "1"});
    }
    void expect_marked(std::optional<Vec> picked) {
        wait_for([&] { return is_marked(herb) == (picked == herb) && is_marked(water) == (picked == water); },
                 "the marker");
    }

    Vec corner;
    int scale = 2;
};

TEST_F(PickingInAWindow, F3AndAClickPickWithoutEnteringTheRecording) {
    start({"--level", Workshop::yard, "--inspect"});
    tap("F3");
    expect_marked(herb);
    tap("F3");
    expect_marked(water);
    click(herb);
    expect_marked(herb);
    click({400, 180});
    expect_marked({});
    EXPECT_THAT(folder.read(save_run()), testing::Not(testing::ContainsRegex("\n(tap|hold) ")));
}

TEST_F(PickingInAWindow, ItWorksFrozenInWatchAndBetweenBlackBars) {
    folder.write("still.scenario", "level yard.tmx\nset options.whole_scale 1\nwait 100000\n");
    start({"watch", "still.scenario", "--inspect"});
    freeze();
    click(water);
    expect_marked(water);

    xdotool({"windowsize", window_id(), "1000", "500", "windowmove", window_id(), "0", "0"});
    corner = {180, 70};
    scale = 1;
    expect_marked(water);
    click(herb);
    expect_marked(herb);
    click(water);
    expect_marked(water);
    tap("shift+F3");
    expect_marked(herb);
}

TEST_F(PickingInAWindow, APickupThatIsTakenIsForgottenEvenWhenARewindBringsItBack) {
    start({"--level", Workshop::yard, "--inspect"});
    tap("F3");
    expect_marked(herb);
    hold("Right");
    until(R"("water":1)");
    release("Right");
    freeze();
    hold("BackSpace");
    until(R"({"tick":0,)");
    release("BackSpace");
    tap("F3");
    expect_marked(herb);  // the first again, not the one after it
}

}  // namespace
}  // namespace dusk::e2e

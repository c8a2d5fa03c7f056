// What the window shows, pixel for pixel. The last tick of a watched scenario stands still, so it can be compared
// with a screenshot of the same scenario.
#include <SDL_image.h>

#include "e2e/running_game.hpp"
#include "view/paint/colours.hpp"

namespace dusk::e2e {
namespace {

class WindowPicture : public RealWindow {
protected:
    using Surface = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;

    void watch_a_swing(const std::string& options = "") {
        folder.write("swing.scenario", "level yard.tmx\n" + options + "tap attack\nwait 9\n");
        start({"watch", "swing.scenario", "--inspect"});
    }

    Surface screenshot(Words flags) {
        flags.insert(flags.begin(), {"test", "swing.scenario", "--screenshot", "shot.png"});
        EXPECT_EQ(duskpass(folder, flags).status, 0);
        const Surface loaded(IMG_Load((folder / "shot.png").c_str()), SDL_FreeSurface);
        return {SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_RGB888, 0), SDL_FreeSurface};
    }

    /// Whether a window of this size shows the picture in its middle, at this scale, and is black around it.
    bool shows(const Surface& picture, int width = Glimpse::width, int height = Glimpse::height, int scale = 2) const {
        const Glimpse seen = display.glimpse();
        const int left = (width - picture->w * scale) / 2;
        const int top = (height - picture->h * scale) / 2;
        const auto* pixels = static_cast<const std::uint32_t*>(picture->pixels);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                const bool is_inside = x >= left && x < width - left && y >= top && y < height - top;
                const auto wanted = is_inside ? pixels[(y - top) / scale * picture->w + (x - left) / scale] : 0;
                if (seen.rgb(x, y) != (wanted & 0xffffffU)) return false;
            }
        }
        return true;
    }
};

TEST_F(WindowPicture, F1SwitchesTheInspectorAndF2TheBoxes) {
    watch_a_swing();
    const Surface inspected = screenshot({"--inspect"});
    const Surface plain = screenshot({});
    const Surface boxed = screenshot({"--boxes"});
    ASSERT_TRUE(eventually([&] { return shows(inspected); }));
    EXPECT_FALSE(shows(plain));
    tap("F1");
    ASSERT_TRUE(eventually([&] { return shows(plain); }));
    tap("F2");
    ASSERT_TRUE(eventually([&] { return shows(boxed); }));
    EXPECT_FALSE(shows(plain));
    tap("F2");
    tap("F1");
    EXPECT_TRUE(eventually([&] { return shows(inspected); }));
}

TEST_F(WindowPicture, AnOddWindowShowsWholePixelsBetweenBlackBarsIfThatIsChosen) {
    watch_a_swing("set options.whole_scale 1\n");
    const Surface inspected = screenshot({"--inspect"});
    xdotool({"windowsize", window_id(), "1000", "500", "windowmove", window_id(), "0", "0"});
    EXPECT_TRUE(eventually([&] { return shows(inspected, 1000, 500, 1); }));
}

// At a scale of one and a half, every third pixel of the window lies wholly within one of the picture's.
TEST_F(WindowPicture, AnOddWindowIsFilledAndStaysSharp) {
    watch_a_swing();
    const Surface inspected = screenshot({"--inspect"});
    xdotool({"windowsize", window_id(), "960", "540", "windowmove", window_id(), "0", "0"});
    EXPECT_TRUE(eventually([&] {
        const Glimpse seen = display.glimpse();
        const auto* pixels = static_cast<const std::uint32_t*>(inspected->pixels);
        for (int y = 0; y < inspected->h; y += 2) {
            for (int x = 0; x < inspected->w; x += 2) {
                for (const unsigned shift : {0U, 8U, 16U}) {
                    const auto level = [shift](std::uint32_t rgb) { return static_cast<int>(rgb >> shift & 0xffU); };
                    if (std::abs(level(seen.rgb(x * 3 / 2, y * 3 / 2)) - level(pixels[y * inspected->w + x])) > 8)
                        return false;
                }
            }
        }
        return true;
    }));
}

// The notice that the scenario has passed changes the picture too, so this looks for a fault's long red rim.
TEST_F(WindowPicture, ABadEditAppearsOnTheScreen) {
    watch_a_swing();
    const auto shows_a_fault = [&] {
        const Glimpse seen = display.glimpse();
        const auto is_red = [](std::uint32_t pixel) { return (pixel & 0xffffffU) == colour::red.rgb; };
        return !std::ranges::search_n(seen.pixels, Glimpse::width / 3, true, {}, is_red).empty();
    };
    EXPECT_FALSE(shows_a_fault());
    folder.write(Workshop::yard, "<map");
    EXPECT_TRUE(eventually(shows_a_fault));
    EXPECT_NE(game->err().find("yard.tmx:1: "), std::string::npos);
}

TEST_F(WindowPicture, EscapeClosesAWatchedScenario) {
    watch_a_swing();
    tap("Escape");
    EXPECT_EQ(game->wait(), 0) << game->err();
}

}  // namespace
}  // namespace dusk::e2e

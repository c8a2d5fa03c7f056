#include "app/window.hpp"

#include <gtest/gtest.h>

#include "app/pace.hpp"

namespace dusk {
namespace {

TEST(Pace, EveryDisplayGetsSixtyTicksASecond) {
    for (const int frames_a_second : {24, 30, 59, 60, 75, 144, 240}) {
        Pace pace;
        int ticks = 0;
        const Pace::Time frame = Pace::Time(std::chrono::seconds(1)) / frames_a_second + Pace::Time(1);
        for (int count = 0; count < 60 * frames_a_second; ++count) ticks += pace.ticks_due(frame);
        EXPECT_EQ(ticks, 3600) << frames_a_second;
    }
}

TEST(Pace, ALongStallIsNotCaughtUp) { EXPECT_EQ(Pace().ticks_due(std::chrono::hours(9)), 6); }

TEST(Pace, TheBlendIsWhatIsLeftOfATick) {
    Pace pace;
    EXPECT_EQ(pace.ticks_due(std::chrono::milliseconds(25)), 1);
    EXPECT_FLOAT_EQ(pace.blend(), 0.5F);
}

TEST(Window, ThePictureIsCentredAtTheLargestWholeScale) {
    EXPECT_EQ(picture_area({1280, 720}), (Box{0, 0, 1280, 720}));
    EXPECT_EQ(picture_area({1366, 768}), (Box{43, 24, 1323, 744}));
    EXPECT_EQ(picture_area({3440, 1440}), (Box{440, 0, 3000, 1440}));
    EXPECT_EQ(picture_area({1279, 2000}), (Box{319, 820, 959, 1180}));
    EXPECT_EQ(picture_area({600, 300}), (Box{-20, -30, 620, 330}));
}

TEST(Window, TheMouseFindsItsPixelAtAnySizeAndDensity) {
    EXPECT_EQ(picture_point({1279, 719}, {1280, 720}, {1280, 720}), (Vec{639, 359}));
    EXPECT_EQ(picture_point({440, 0}, {3440, 1440}, {3440, 1440}), (Vec{0, 0}));
    EXPECT_EQ(picture_point({42, 23}, {1366, 768}, {1366, 768}), (Vec{-1, -1}));
    EXPECT_EQ(picture_point({500, 250}, {1000, 500}, {2000, 1000}), (Vec{320, 180}));
}

}  // namespace
}  // namespace dusk

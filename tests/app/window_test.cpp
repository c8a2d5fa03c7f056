#include "app/window/window.hpp"

#include <gtest/gtest.h>

#include "app/time/pace.hpp"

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

TEST(Window, ThePictureFillsItAndKeepsItsShape) {
    EXPECT_EQ(picture_area({1280, 720}, false), (Box{0, 0, 1280, 720}));
    EXPECT_EQ(picture_area({1920, 1061}, false), (Box{17, 0, 1903, 1061}));
    EXPECT_EQ(picture_area({1000, 2000}, false), (Box{0, 719, 1000, 1281}));
    EXPECT_EQ(picture_area({600, 270}, false), (Box{60, 0, 540, 270}));
}

TEST(Window, OrIsCentredAtTheLargestWholeScale) {
    EXPECT_EQ(picture_area({1280, 720}, true), (Box{0, 0, 1280, 720}));
    EXPECT_EQ(picture_area({1366, 768}, true), (Box{43, 24, 1323, 744}));
    EXPECT_EQ(picture_area({3440, 1440}, true), (Box{440, 0, 3000, 1440}));
    EXPECT_EQ(picture_area({1279, 2000}, true), (Box{319, 820, 959, 1180}));
    EXPECT_EQ(picture_area({600, 300}, true), (Box{-20, -30, 620, 330}));
}

TEST(Window, TheMouseFindsItsPixelAtAnySizeAndDensity) {
    EXPECT_EQ(picture_point({1279, 719}, {1280, 720}, {1280, 720}, true), (Vec{639, 359}));
    EXPECT_EQ(picture_point({440, 0}, {3440, 1440}, {3440, 1440}, true), (Vec{0, 0}));
    EXPECT_EQ(picture_point({42, 23}, {1366, 768}, {1366, 768}, true), (Vec{-1, -1}));
    EXPECT_EQ(picture_point({500, 250}, {1000, 500}, {2000, 1000}, true), (Vec{320, 180}));
    EXPECT_EQ(picture_point({1902, 1060}, {1920, 1061}, {1920, 1061}, false), (Vec{639, 359}));
    EXPECT_EQ(picture_point({16, 0}, {1920, 1061}, {1920, 1061}, false), (Vec{-1, 0}));
}

TEST(Window, TheFirstFitsBesideATaskBarAndUnderItsTitle) {
    EXPECT_EQ(first_window_size({1920, 1010}), (Vec{1280, 720}));
    EXPECT_EQ(first_window_size({1364, 698}), (Vec{1240, 698}));
    EXPECT_EQ(first_window_size({1278, 650}), (Vec{1155, 650}));
}

}  // namespace
}  // namespace dusk

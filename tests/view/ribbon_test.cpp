#include "view/hero/ribbon.hpp"

#include <gmock/gmock.h>

#include "view/cosmetic_random.hpp"

namespace dusk {
namespace {

constexpr Cloth test_cloth{16, 3, 0.05F, 0.0F, {}};
constexpr int ribbon_tip = test_cloth.knots - 1;

TEST(Ribbon, streams_behind_a_runner_even_with_the_wind_at_her_back) {
    Ribbon ribbon(test_cloth);
    Weather weather{.tied_at = {}, .wind = 0.1F, .floor = px(100)};
    ribbon.settle(weather);
    EXPECT_GT(ribbon.knot(ribbon_tip).x, px(15));
    for (int tick = 0; tick < 60; ++tick) {
        weather.tied_at.x += px(3);
        ribbon.advance(weather);
    }
    EXPECT_LT(ribbon.knot(ribbon_tip).x, weather.tied_at.x - px(20));
}

TEST(Ribbon, lies_on_the_floor_and_not_in_it) {
    Ribbon ribbon(test_cloth);
    ribbon.settle({.tied_at = {}, .wind = 0.01F, .floor = px(6)});
    EXPECT_NEAR(ribbon.knot(ribbon_tip).y, px(6), px(1));
}

TEST(Ribbon, keeps_its_length_however_it_is_jerked_about) {
    Ribbon ribbon(test_cloth);
    Weather weather{.tied_at = {px(100'000), 0}, .wind = 0.1F, .floor = px(20)};
    ribbon.settle(weather);
    CosmeticRandom random;
    for (int tick = 0; tick < 2000; ++tick) {
        weather.tied_at = weather.tied_at + Vec{px(random.between(-30, 30)), px(random.between(-30, 30))};
        ribbon.advance(weather);
        ASSERT_EQ(ribbon.knot(0), weather.tied_at);
        for (int i = 1; i <= ribbon_tip; ++i) {
            const Vec link = ribbon.knot(i) - ribbon.knot(i - 1);
            ASSERT_NEAR(std::hypot(link.x, link.y) / subpixels, Ribbon::link_px, 0.01);
        }
    }
}

TEST(Ribbon, does_not_shiver_between_frames_while_it_is_held) {
    Ribbon ribbon(test_cloth);
    ribbon.settle({.tied_at = {}, .wind = 0.1F, .floor = px(100)});
    ribbon.advance({.tied_at = {px(5), px(5)}, .wind = 0.1F, .floor = px(100)});
    EXPECT_NE(ribbon.knot(ribbon_tip, 0.0F), ribbon.knot(ribbon_tip, 1.0F));
    ribbon.hold();
    EXPECT_EQ(ribbon.knot(ribbon_tip, 0.0F), ribbon.knot(ribbon_tip, 1.0F));
}

}  // namespace
}  // namespace dusk

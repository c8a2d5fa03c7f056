#include "view/hero/hero_view.hpp"

#include <gmock/gmock.h>

#include "view/hero_watch.hpp"

namespace dusk {
namespace {

class HerView : public testing::Test, public HeroWatch {
protected:
    /// Leaves her picture at the end of the scenario on the paper, with her feet at `feet`.
    void show(std::string_view scenario) {
        Played played(scenario);
        const Snapshot snapshot{played.content(), played.runner.game(), played.runner.journal()};
        HeroView view(atlases);
        view.reset(snapshot);
        while (played.runner.step()) view.advance(snapshot);
        painter.fill(whole_picture, paper);
        view.draw(painter, snapshot, {to_px(played.world().hero.body.feet) - feet});
    }

    /// `area` is from her feet.
    int count(Colour wanted, Box area) const {
        int found = 0;
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) found += picture.pixel(feet + Vec{x, y}) == wanted ? 1 : 0;
        }
        return found;
    }
    int painted(Box area) const { return size_of(area).x * size_of(area).y - count(paper, area); }

    static constexpr Box torso{-4, -34, 4, -24};
    static constexpr Box hat{-12, -50, 12, -40};
};

TEST_F(HerView, her_scarf_flies_behind_her_whichever_way_she_faces) {
    constexpr Box to_her_left{-45, -50, -22, 0};
    const Colour red = colour::cinnabar[2];
    for (const auto& [side, facing] : {std::pair{"right", 1}, {"left", -1}}) {
        show(fmt::format("tap {}\nwait 60", side));
        EXPECT_GT(count(red, to_her_left.placed({}, facing)), 10);
        EXPECT_EQ(count(red, to_her_left.placed({}, -facing)), 0);
    }
}

TEST_F(HerView, she_flashes_white_as_a_blow_lands_and_not_for_long) {
    show("hit 10 front");
    EXPECT_EQ(count(colour::white, torso), painted(torso));
    EXPECT_GT(painted(torso), 40);
    show("hit 10 front\nwait 5");
    EXPECT_LT(count(colour::white, torso), painted(torso) / 2);
}

TEST_F(HerView, she_shimmers_only_while_she_is_untouchable) {
    const auto is_veiled_within_six_ticks_of = [&](int first) {
        for (int ticks = first; ticks < first + 6; ++ticks) {
            show(fmt::format("hit 10 front\nwait {}", ticks));
            if (count(colour::wood[4], hat) == 0) return true;
        }
        return false;
    };
    const auto& hero = shipped().content.tuning.hero;
    EXPECT_TRUE(is_veiled_within_six_ticks_of(hero.hurt + hero.mercy / 2));
    EXPECT_FALSE(is_veiled_within_six_ticks_of(hero.hurt + hero.mercy));
}

TEST_F(HerView, a_dodge_and_a_thrust_leave_after_images_and_a_run_does_not) {
    constexpr Box far_behind{-80, -30, -50, 0};
    show("tap dodge\nwait 11");
    EXPECT_GT(painted(far_behind), 50);
    show("hold right run\nwait 20\ntap attack\nwait 11");
    EXPECT_GT(painted(far_behind), 50);
    show("hold right run\nwait 32");
    EXPECT_EQ(painted(far_behind), 0);
}

TEST_F(HerView, her_shadow_stops_at_a_ledge) {
    show("map\n....\n....\n....\n.@..\n##..\nend\nwait 1");
    EXPECT_EQ(painted({-8, 1, 0, 2}), 8);
    EXPECT_EQ(painted({8, 1, 20, 3}), 0);
}

}  // namespace
}  // namespace dusk

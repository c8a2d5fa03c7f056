#include "view/enemies/enemy_view.hpp"

#include <gmock/gmock.h>

#include <set>

#include "game/enemies/chief.hpp"
#include "support/shipped.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {
namespace {

class DrawnEnemies : public testing::Test {
protected:
    std::vector<const Atlas*> atlases_of(const EnemyKind* kind) {
        std::vector<const Atlas*> sheets;
        for (const std::string& name : atlas_names_of(*kind)) sheets.push_back(&atlases.atlas(name));
        return sheets;
    }

    static Box in_px(Box box) { return to_px(box); }
    static Snapshot moment_of(const Played& played) {
        return {played.content(), played.runner.game(), played.runner.journal()};
    }

    /// Plays a scenario, and draws its last tick with her feet at (320, 250).
    void draw_end_of(std::string_view scenario) {
        Played played(scenario);
        ASSERT_TRUE(played.runner.step());
        view.reset(moment_of(played));
        while (played.runner.step()) view.advance(moment_of(played));
        ASSERT_EQ(played.runner.failure(), std::nullopt);
        painter.fill(whole_picture, backdrop);
        view.draw(painter, moment_of(played), {to_px(played.world().hero.body.feet) - Vec{320, 250}});
    }

    int pixels_of(Colour colour) const {
        int count = 0;
        for (int y = 120; y < 256; ++y) {
            for (int x = 280; x < 520; ++x) count += picture.pixel({x, y}) == colour ? 1 : 0;
        }
        return count;
    }
    int pixels_painted() const { return 136 * 240 - pixels_of(backdrop); }

    static constexpr Colour backdrop{0x00ff00};

    const Tuning& tuning = shipped().content.tuning;
    Canvas picture;
    Painter painter{picture};
    Atlases atlases{project_root() / "assets"};
    EnemyView view{atlases};
};

TEST_F(DrawnEnemies, every_leaf_state_of_every_kind_has_an_animation_for_each_of_his_moves) {
    for (const EnemyKind* kind : all_enemy_kinds()) {
        EXPECT_THAT(states_without_pose(*kind), testing::IsEmpty());
        const std::set<std::string> tags = tags_shown_by(*kind, tuning);
        EXPECT_GE(tags.size(), 3U) << kind->name;
        EXPECT_THAT(tags, testing::IsSubsetOf(tags_needed_by(*kind)));
        for (const Atlas* atlas : atlases_of(kind)) {
            for (const std::string& tag : tags) EXPECT_TRUE(atlas->has(tag)) << kind->name << " " << tag;
        }
    }
}

TEST_F(DrawnEnemies, a_state_that_nobody_has_drawn_has_no_animation) {
    const EnemyData enemy = EnemyData::at_post({.kind = &enemy_kind("swordsman")}, tuning);
    EXPECT_FALSE(pose_in("Taunt", {enemy, tuning}).has_value());
}

TEST_F(DrawnEnemies, an_arc_starts_by_filling_its_hitbox_and_never_leaves_it) {
    constexpr int slack = 1;  // px; a curve may pass between the centres of the outermost pixels
    for (const EnemyKind* kind : all_enemy_kinds()) {
        for (const Move* move : kind->moves) {
            if (move->is_thrown()) continue;
            SCOPED_TRACE(testing::Message() << move->name << "; if its box changed, run assets/source/bake.py enemies");
            const Box box = in_px(tuning.of(*move).box);
            const auto margins = [&](Box arc) {
                return std::array{arc.left - box.left, arc.top - box.top, box.right - arc.right,
                                  box.bottom - arc.bottom};
            };
            for (const Atlas* atlas : atlases_of(kind)) {
                const Animation arc = atlas->animation(std::string(move->name) + "_arc");
                EXPECT_THAT(margins(arc[0].bounds()), testing::Each(testing::Le(slack)));
                for (int frame = 0; frame < arc.count(); ++frame) {
                    EXPECT_THAT(margins(arc[frame].bounds()), testing::Each(testing::Ge(0)));
                }
            }
        }
    }
}

TEST_F(DrawnEnemies, an_arc_shows_for_exactly_the_active_ticks) {
    Played played("spawn swordsman 40\nuntil enemies.0.state = Recover");
    int shown = 0;
    while (played.runner.step()) {
        const EnemyData& swordsman = played.world().enemies[0];
        const bool has_arc = arc_of(swordsman, tuning).has_value();
        EXPECT_EQ(has_arc, swordsman.is<behaviour::Strike>());
        shown += has_arc && played.world().hit_stop == 0 ? 1 : 0;
    }
    EXPECT_EQ(shown, tuning.of(move_called("slash")).active);
}

TEST_F(DrawnEnemies, fire_and_waves_look_at_least_as_large_as_they_hurt) {
    const Atlas& missiles = atlases.atlas("enemy_missiles");
    for (const auto& [tag, hurts] : {std::pair{"fire", tuning.of(move_called("firepot")).box},
                                     {"wave", tuning.of(chief::kind).own<chief::OwnStats>().wave_box}}) {
        const Animation flames = missiles.animation(tag);
        for (int frame = 0; frame < flames.count(); ++frame) {
            const Box drawn = inset(flames[frame].bounds(), -1);
            const Box box = in_px(hurts);
            EXPECT_TRUE(drawn.left <= box.left && drawn.top <= box.top && drawn.right >= box.right) << tag << frame;
        }
    }
}

TEST_F(DrawnEnemies, a_walk_goes_once_round_in_one_stride_whichever_way_he_faces) {
    const Atlas& atlas = atlases.atlas("swordsman");
    const Animation walk = atlas.animation("walk");
    for (const int facing : {-1, 1}) {
        EnemyData enemy = EnemyData::at_post({.kind = &enemy_kind("swordsman"), .facing = facing}, tuning);
        std::vector<int> frames;
        for (int walked = 0; walked < walk[0].anchor("stride").x; ++walked) {
            enemy.body.feet.x = px(walked * facing);
            frames.push_back(pose_in("Patrol", {enemy, tuning, 0, facing}).value_or(EnemyPose{}).frame_in(atlas).index);
        }
        EXPECT_TRUE(std::ranges::is_sorted(frames));
        EXPECT_EQ(std::set(frames.begin(), frames.end()).size(), static_cast<std::size_t>(walk.count()));
    }
}

TEST_F(DrawnEnemies, a_wind_up_is_rimmed_in_pale_gold_if_it_can_be_blocked_and_in_magenta_if_not) {
    constexpr int a_rim = 100;  // px: more than any enemy wears of either colour
    const std::string winding_up = " 44\nuntil enemies.0.state = WindUp\nwait 14";
    draw_end_of("spawn swordsman" + winding_up);
    EXPECT_GT(pixels_of(colour::cream), a_rim);
    EXPECT_LT(pixels_of(colour::danger[1]), a_rim);
    draw_end_of("spawn brute" + winding_up);
    EXPECT_LT(pixels_of(colour::cream), a_rim);
    EXPECT_GT(pixels_of(colour::danger[1]), 2 * a_rim);
}

TEST_F(DrawnEnemies, a_hit_turns_him_white_for_a_moment) {
    const std::string hit = "spawn dummy 30\nwait 1\ntap attack\nuntil enemies.0.state = Hurt\n";
    draw_end_of(hit);
    EXPECT_GT(pixels_of(colour::white), pixels_painted() / 2);
    draw_end_of(hit + "wait 10");
    EXPECT_EQ(pixels_of(colour::white), 0);
}

TEST_F(DrawnEnemies, a_body_lies_a_while_and_then_is_gone) {
    const std::string killed = "spawn crossbowman 60\ntap shoot\nwait 15\ntap shoot\nuntil enemies.0.state = Dead\n";
    draw_end_of(killed + "wait 90");
    EXPECT_GT(pixels_painted(), 200);
    draw_end_of(killed + "wait 240");
    EXPECT_EQ(pixels_painted(), 0);
}

TEST_F(DrawnEnemies, the_chief_catches_fire_during_his_roar) {
    Played played("spawn chief 200\nwait 1\nuntil enemies.0.state = Roar\nuntil enemies.0.state != Roar");
    ASSERT_TRUE(played.runner.step());
    played.runner.game().world.enemies[0].health = 1;
    std::vector<bool> ablaze;
    while (played.runner.step()) {
        const EnemyData& boss = played.world().enemies[0];
        if (boss.is<chief::Roar>()) ablaze.push_back(look_of(boss.kind()).uses_second_atlas(boss, tuning));
    }
    ASSERT_THAT(ablaze, testing::Not(testing::IsEmpty()));
    EXPECT_FALSE(ablaze.front());
    EXPECT_TRUE(ablaze.back());
}

}  // namespace
}  // namespace dusk

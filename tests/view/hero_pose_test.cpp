#include <gmock/gmock.h>

#include <set>

#include "view/hero_watch.hpp"

namespace dusk {
namespace {

class HerPicture : public testing::Test, public HeroWatch {
protected:
    /// The widths, in px of the level, of the separate prints that her soles leave while these buttons are held.
    std::vector<int> footprints(std::string_view buttons, std::string_view legs) {
        std::set<int> touched;
        play(fmt::format("hold {}\nwait 200", buttons), [&](const HeroGlimpse& seen) {
            if (seen.pose.legs.tag != legs) return;
            paint(seen.figure);
            for (int x = -24; x < 24; ++x) {
                const Colour sole = picture.pixel(feet + Vec{x, -1});
                const bool is_boot = std::ranges::find(colour::wood, sole) != colour::wood.end();
                if (is_boot) touched.insert(to_px(seen.hero.body.feet.x) + x);
            }
        });
        std::vector<int> widths;
        for (const int x : touched) {
            if (!touched.contains(x - 1)) widths.push_back(0);
            ++widths.back();
        }
        return widths;
    }

    /// The animations that her legs go through, in order.
    std::vector<std::string> legs_shown(std::string_view scenario) {
        std::vector<std::string> shown;
        play(scenario, [&](const HeroGlimpse& seen) {
            if (shown.empty() || shown.back() != seen.pose.legs.tag) shown.push_back(seen.pose.legs.tag);
        });
        return shown;
    }

    /// Counts the active ticks in `active`, by arc.
    static void expect_arc_on_the_hitbox(const HeroGlimpse& seen, std::map<std::string, int>& active) {
        const auto blade = seen.hero.blade(seen.tuning);
        const Box drawn = seen.figure.arc ? seen.figure.arc->bounds(seen.figure.facing) : Box{};
        const Vec size = size_of(drawn);
        if (!blade) {
            const auto* slash = seen.hero.machines.get_if<action::Slash>();
            const Timing& swing = slash != nullptr ? seen.tuning.slash(slash->hit) : seen.tuning.sword.thrust;
            const bool recovers =
                seen.hero.is<action::Slash, action::RunAttack>() && seen.hero.machines.sub.age() > swing.wind_up;
            EXPECT_EQ(seen.figure.arc.has_value(), recovers) << seen.tags();
            if (recovers) {
                const Vec full = size_of(seen.figure.arc->atlas->sprite(seen.pose.arc->tag).bounds());
                EXPECT_LT(size.x * size.y, full.x * full.y) << "a trail looks as if it could hit: " << seen.tags();
            }
            return;
        }
        const Box hitbox = blade->box.moved(Vec{} - seen.hero.body.feet);
        ASSERT_EQ((Box{px(drawn.left), px(drawn.top), px(drawn.right), px(drawn.bottom)}), hitbox) << seen.tags();
        ++active[seen.pose.arc->tag];
    }
};

TEST_F(HerPicture, every_state_of_both_machines_has_an_animation) {
    const auto is_animated = [&](std::string_view state) {
        return has_pose_row(state) ||
               (atlas.has(fmt::format("legs/{}", state)) && atlas.has(fmt::format("upper/{}", state)));
    };
    for (const fsm::ChartInfo& chart : {movement::Machine::describe(), action::Machine::describe()}) {
        for (const fsm::StateInfo& state : chart.states) {
            EXPECT_TRUE(!state.is_leaf || is_animated(state.name))
                << state.name << " needs an animation of its own name in the atlas, or a row in view/hero/pose.cpp";
        }
    }
    EXPECT_FALSE(is_animated("NoSuchState"));
}

TEST_F(HerPicture, the_atlas_has_every_tag_that_the_tables_name) {
    for (const std::string& tag : pose_tags()) EXPECT_TRUE(atlas.has(tag)) << tag;
}

TEST_F(HerPicture, in_a_state_that_has_not_been_drawn_she_stands) {
    const HeroFigure figure(atlas, {{"legs/NoSuchState", {}}, {"upper/NoSuchState", {}}, std::nullopt}, 1);
    EXPECT_EQ(figure.legs.index, atlas.sprite("legs/idle").index);
    EXPECT_EQ(figure.upper.index, atlas.sprite("upper/idle").index);
}

TEST_F(HerPicture, every_legal_pair_of_states_has_frames_in_both_directions) {
    std::set<std::string> pairs;
    play_everything([&](const HeroGlimpse& seen) {
        const auto& machines = seen.hero.machines;
        if (!atlas.has(seen.pose.legs.tag) || !atlas.has(seen.pose.upper.tag)) return;
        if (size_of(seen.figure.legs.bounds()).y < 6 || size_of(seen.figure.upper.bounds()).y < 6) return;
        pairs.insert(fmt::format("{}+{} {}", machines.main.leaf_name(), machines.sub.leaf_name(), seen.figure.facing));
    });
    const std::map<std::string, std::vector<std::string>> legal{
        {"Idle", {"Ready", "Draw", "Slash", "RunAttack", "Sheathe", "Defend", "Shoot", "Reload", "UseItem"}},
        {"Walk", {"Ready", "Shoot", "Reload"}},
        {"Run", {"Ready", "Shoot", "Reload"}},
        {"Squat", {"Ready", "Draw", "Slash", "Sheathe", "Defend", "Shoot", "Reload", "UseItem"}},
        {"Dodge", {"Ready", "Draw", "Slash", "RunAttack", "Sheathe", "Shoot", "Reload"}},
        {"Jump", {"Ready", "Draw", "Slash", "Sheathe", "Shoot", "Reload"}},
        {"Fall", {"Ready", "Draw", "Slash", "RunAttack", "Sheathe", "Shoot", "Reload"}},
        {"Hurt", {"Ready"}},
        {"Dead", {"Ready"}}};
    for (const auto& [movement, actions] : legal) {
        for (const std::string& action : actions) {
            for (const int facing : {1, -1}) {
                const std::string pair = fmt::format("{}+{} {}", movement, action, facing);
                EXPECT_TRUE(pairs.contains(pair)) << pair;
            }
        }
    }
}

TEST_F(HerPicture, an_arc_fills_its_hitbox_on_the_active_ticks_and_on_no_others) {
    std::map<std::string, int> active;
    play_everything([&](const HeroGlimpse& seen) { expect_arc_on_the_hitbox(seen, active); });
    EXPECT_THAT(active, testing::SizeIs(4 * 3));  // each swing: standing, in the air and low
}

TEST_F(HerPicture, arcs_keep_to_the_active_ticks_when_a_swing_is_retuned) {
    Assets retuned = shipped();
    static_cast<Timing&>(retuned.content.tuning.sword.combo[0]) = {.wind_up = 17, .active = 3, .recover = 29};
    std::map<std::string, int> active;
    play("tap attack\nwait 80", [&](const HeroGlimpse& seen) { expect_arc_on_the_hitbox(seen, active); }, retuned);
    EXPECT_EQ(active["arc/first"], 3);
}

TEST_F(HerPicture, a_planted_foot_does_not_slide) {
    constexpr int sole = 8;
    constexpr int sole_and_ankle = 10;  // in a crawl, her rear shin comes down flat
    const auto prints_of = [](int width) {
        return testing::AllOf(testing::SizeIs(testing::Ge(6U)), testing::Each(testing::Le(width)));
    };
    for (const std::string side : {"left", "right"}) {
        EXPECT_THAT(footprints(side, "legs/walk"), prints_of(sole)) << side;
        EXPECT_THAT(footprints(side + " run", "legs/run"), prints_of(sole)) << side;
        EXPECT_THAT(footprints(side + " down", "legs/crawl"), prints_of(sole_and_ankle)) << side;
    }
}

TEST_F(HerPicture, while_her_body_is_low_she_fits_a_crawlway) {
    std::map<std::string, int> tallest;
    play_everything([&](const HeroGlimpse& seen) {
        if (!seen.hero.is_low()) return;
        int& height = tallest[seen.tags()];
        height = std::max(height, -(seen.figure.hip().y + seen.figure.upper.bounds().top));
    });
    EXPECT_GT(tallest.size(), 30U);
    for (const auto& [tags, height] : tallest) EXPECT_LE(height, 2 * tile_px) << tags;
}

TEST_F(HerPicture, a_shot_leaves_from_the_muzzle) {
    std::set<std::string> postures;
    play_everything([&](const HeroGlimpse& seen) {
        if (!seen.hero.is<action::Shoot>() || seen.hero.machines.sub.age() > 0) return;
        const Vec muzzle = seen.figure.hip() + seen.figure.upper.anchor("muzzle", seen.figure.facing);
        const auto& gun = seen.tuning.gun;
        EXPECT_NEAR(-muzzle.y, to_px(seen.hero.is_low() ? gun.low_muzzle_height : gun.muzzle_height), 3) << seen.tags();
        EXPECT_NEAR(muzzle.x * seen.figure.facing, 26, 4) << seen.tags();
        postures.insert(seen.pose.upper.tag);
    });
    EXPECT_THAT(postures, testing::SizeIs(3));
}

TEST_F(HerPicture, no_gap_or_outline_shows_at_the_hip) {
    std::set<std::pair<int, int>> checked;
    play_everything([&](const HeroGlimpse& seen) {
        const HeroFigure& figure = seen.figure;
        if (figure.facing < 0 || !checked.emplace(figure.legs.index, figure.upper.index).second) return;
        paint(figure);
        for (int y = -2; y <= 2; ++y) {
            const auto is_seam = [&](int x) {
                const Colour found = picture.pixel(feet + figure.hip() + Vec{x, y});
                return found == paper || found == colour::ink;
            };
            ASSERT_FALSE(std::ranges::all_of(std::array{-2, -1, 0, 1, 2}, is_seam)) << seen.tags();
        }
    });
    EXPECT_GT(checked.size(), 500U);
}

TEST_F(HerPicture, her_shield_answers_a_parry_and_a_block_differently) {
    std::vector<std::string> shown;
    play("hold defend\nwait 2\nhit 10 front\nwait 40\nhit 10 front\nwait 40", [&](const HeroGlimpse& seen) {
        if (shown.empty() || shown.back() != seen.pose.upper.tag) shown.push_back(seen.pose.upper.tag);
    });
    EXPECT_THAT(shown, testing::ElementsAre("upper/guard", "upper/parry", "upper/guard", "upper/block", "upper/guard"));
}

TEST_F(HerPicture, a_jump_goes_from_take_off_to_landing) {
    EXPECT_THAT(legs_shown("hold jump\nwait 90"),
                testing::ElementsAre("legs/take_off", "legs/rise", "legs/apex", "legs/fall", "legs/land", "legs/idle"));
}

TEST_F(HerPicture, a_jump_from_a_run_is_a_leap_and_one_from_a_walk_is_not) {
    const auto jump_with = [&](const std::string& held) {
        return legs_shown("hold " + held + "\nwait 20\nhold jump\nwait 90");
    };
    for (const std::string side : {"left", "right"}) {
        EXPECT_THAT(jump_with(side + " run"), testing::IsSupersetOf({"legs/leap", "legs/land_moving"}));
        EXPECT_THAT(jump_with(side + " run"), testing::Not(testing::Contains("legs/apex")));
        EXPECT_THAT(jump_with(side), testing::Not(testing::Contains("legs/leap")));
    }
}

TEST_F(HerPicture, stepping_off_a_ledge_she_does_not_tuck) {
    int ticks = 0;
    play("map\n.@......\n##......\n##......\n########\nend\nhold right\nwait 40", [&](const HeroGlimpse& seen) {
        if (seen.pose.legs.tag != "legs/apex") return;
        EXPECT_GE(4 * seen.pose.legs.progress.done, 3 * seen.pose.legs.progress.length);
        ++ticks;
    });
    EXPECT_GT(ticks, 0);
}

TEST_F(HerPicture, while_a_dodge_makes_her_untouchable_she_is_no_taller_than_her_low_body) {
    int ticks = 0;
    play("tap dodge\nwait 30", [&](const HeroGlimpse& seen) {
        if (!seen.hero.is_untouchable(seen.tuning)) return;
        EXPECT_LE(px(-(seen.figure.hip().y + seen.figure.upper.bounds().top)), seen.hero.body.size.y) << ticks;
        ++ticks;
    });
    EXPECT_GT(ticks, 0);
}

}  // namespace
}  // namespace dusk

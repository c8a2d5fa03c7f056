#include "view/camera.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/shipped.hpp"
#include "view/cosmetic_random.hpp"

namespace dusk {
namespace {

/// A game with a camera on it.
struct Filmed {
    explicit Filmed(std::string_view setting = "") : played(setting) {
        played.runner.run();
        camera.cut_to(subject_of(world(), played.content()));
    }
    World& world() { return played.runner.game().world; }
    Vec corner() const { return camera.viewpoint(1).corner; }
    Vec her(float blend = 1) { return camera.viewpoint(blend).place(world().hero.body.was, world().hero.body.feet); }

    void hold(Buttons buttons, int ticks = 1) {
        for (int tick = 0; tick < ticks; ++tick) {
            played.runner.game().tick(played.content(), {buttons, buttons - held}, journal);
            held = buttons;
            const Subject subject = subject_of(world(), played.content());
            const bool was_moved = journal.has(CueKind::hazard) || journal.has(CueKind::respawn);
            was_moved ? camera.cut_to(subject) : camera.follow(subject);
        }
    }

    Played played;
    Camera camera;
    Journal journal;
    Buttons held;
};

/// Her on a plank, high above the floor.
std::string shaft() {
    std::string map = "map\n";
    for (int row = 0; row < 60; ++row) {
        std::string line(60, row >= 54 ? '#' : '.');
        if (row == 20) line[30] = '@';
        if (row == 21) line.replace(28, 5, "=====");
        map += line + "\n";
    }
    return map + "end\n";
}

TEST(Camera, stands_her_on_the_floor_line) { EXPECT_EQ(Filmed(shaft()).her().y, usual_floor_line); }

TEST(Camera, keeps_still_while_she_shuffles_and_jumps) {
    Filmed film(shaft());
    const Vec start = film.corner();
    for (const Button button : {Button::right, Button::left, Button::jump}) {
        for (int tick = 0; tick < 60; ++tick) {
            film.hold(tick < 8 || button == Button::jump ? Buttons{button} : Buttons{});
            ASSERT_EQ(film.corner(), start);
        }
    }
}

TEST(Camera, shows_more_ahead_of_her_than_behind) {
    Filmed film;
    film.hold({Button::right, Button::run}, 120);
    EXPECT_LT(film.her().x, picture_width / 2 - 30);
    film.hold({Button::left, Button::run}, 120);
    EXPECT_GT(film.her().x, picture_width / 2 + 30);
}

TEST(Camera, holds_her_on_one_pixel_at_a_steady_pace) {
    for (const Buttons gait :
         {Buttons{Button::right}, Buttons{Button::left, Button::run}, Buttons{Button::right, Button::down}}) {
        Filmed film;
        film.hold(gait, 300);
        std::set<int> places;
        for (int tick = 0; tick < 60; ++tick) {
            film.hold(gait);
            for (const float blend : {0.3F, 0.7F, 1.0F}) places.insert(film.her(blend).x);
        }
        EXPECT_EQ(places.size(), 1U);
    }
}

TEST(Camera, looks_down_after_a_long_squat_but_not_a_short_one) {
    Filmed film(shaft());
    film.hold({Button::down}, 20);
    EXPECT_EQ(film.her().y, usual_floor_line);
    film.hold({Button::down}, 80);
    EXPECT_LT(film.her().y, usual_floor_line - 50);
}

TEST(Camera, looks_down_in_a_long_fall) {
    Filmed film(shaft());
    film.hold({Button::down}, 2);
    film.hold({Button::down, Button::jump});
    film.hold({}, 60);
    ASSERT_TRUE(film.world().hero.is<movement::Fall>());
    EXPECT_LT(film.her().y, usual_floor_line - 40);
}

TEST(Camera, a_jolt_goes_its_way_first_and_soon_ends) {
    Filmed film;
    const Vec rest = film.corner();
    film.camera.jolt({4, 0});
    film.camera.jolt({-1, 0});
    EXPECT_EQ(film.corner(), (rest + Vec{4, 0}));
    film.hold({}, 10);
    EXPECT_EQ(film.corner(), rest);
}

TEST(Camera, stays_with_a_closed_arena) {
    Filmed film("level temple_gate");
    const Box arena = placed(film.world().level(film.played.content()), "arena").at(0).area;
    film.world().enemies.clear();
    film.world().objects.erase_if([](const ObjectData& object) { return object.kind->name == "talk"; });
    film.world().hero.body.place({arena.centre().x, arena.top + 4 * tile_size});
    film.world().boss_fight = arena;
    film.world().terrain_changes.solids.push_back({0, {arena.left - tile_size, 0, arena.left, arena.bottom}});
    film.hold({}, 600);
    film.hold({Button::left, Button::run}, 400);
    const int spare = std::max(picture_width - to_px(arena.right - arena.left), 0) / 2;
    EXPECT_LT(film.world().hero.body.feet.x, arena.left + tile_size);
    EXPECT_GE(film.corner().x, to_px(arena.left) - std::max(spare, 2 * tile_px));
}

/// Wherever in the level an enemy may start an attack from, all of the largest one is in the picture.
void expect_attackers_in_view(Filmed& film) {
    const Content& content = film.played.content();
    const Level& level = film.world().level(content);
    const auto& reach = content.tuning.enemies;
    const Viewpoint viewpoint = film.camera.viewpoint(1);
    for (const EnemyStats& kind : content.tuning.kinds) {
        for (const Vec apart : {Vec{-reach.reach_x, -reach.reach_above}, Vec{reach.reach_x, reach.reach_below}}) {
            Vec feet = film.world().hero.body.feet + apart;
            feet = {std::clamp(feet.x, kind.size.x / 2, level.width() - kind.size.x / 2),
                    std::min(feet.y, level.height())};
            const Box his = viewpoint.place(Box::standing_at(feet, kind.size));
            ASSERT_TRUE(his.left >= 0 && his.top >= 0 && his.right <= picture_width && his.bottom <= picture_height)
                << level.name << ": " << his.left << "," << his.top << " to " << his.right << "," << his.bottom;
        }
    }
    const Box shown = viewpoint.place(Box{0, 0, level.width(), level.height()});
    ASSERT_TRUE(shown.left <= 0 && shown.right >= picture_width && shown.bottom >= picture_height) << level.name;
}

TEST(Camera, shows_every_attacker_and_nothing_beyond_the_level_in_random_play) {
    CosmeticRandom random(3);
    for (const Level& level : shipped().content.levels) {
        for (const Sign& start : level.signs) {
            Filmed film("level " + level.name);
            film.world().enemies.clear();
            film.world().hero.body.place(start.feet);
            film.camera.cut_to(subject_of(film.world(), film.played.content()));
            for (int move = 0; move < 30 && film.world().flow.is<flow::Running>(); ++move) {
                Buttons buttons;
                for (const Button button :
                     {Button::left, Button::right, Button::run, Button::jump, Button::down, Button::dodge}) {
                    if (random.one_in(button == Button::run ? 2 : 3)) buttons.add(button);
                }
                for (int ticks = random.between(1, 70); ticks > 0 && film.world().flow.is<flow::Running>(); --ticks) {
                    film.hold(buttons);
                    ASSERT_NO_FATAL_FAILURE(expect_attackers_in_view(film));
                }
            }
        }
    }
}

}  // namespace
}  // namespace dusk

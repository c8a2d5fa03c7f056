#include "view/view.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "content/file_error.hpp"
#include "support/shipped.hpp"
#include "support/workshop.hpp"
#include "view/cosmetic_random.hpp"
#include "view/inspector/inspector.hpp"
#include "view/interface/scrolling.hpp"
#include "view/watched.hpp"

namespace dusk {
namespace {

constexpr Box health_bar_row{46, 15, 146, 16};
constexpr Box over_her_head{-60, -70, 60, -56};
constexpr int most_of_the_picture = picture_width * picture_height * 9 / 10;

TEST(View, lost_health_lingers_on_the_bar_and_then_drains) {
    const Watched just_hit("wait 1\nhit 30 front\nwait 10");
    EXPECT_EQ(just_hit.count(colour::red, health_bar_row), 70);
    EXPECT_EQ(just_hit.count(colour::cream, health_bar_row), 30);
    const Watched later("wait 1\nhit 30 front\nwait 90");
    EXPECT_EQ(later.count(colour::red, health_bar_row), 70);
    EXPECT_EQ(later.count(colour::cream, health_bar_row), 0);
}

TEST(View, the_hud_shows_each_loaded_barrel) {
    const Box barrels{47, 26, 75, 35};
    const int one = Watched("set hero.ammo 1\nwait 1").count(colour::gold, barrels);
    EXPECT_GT(one, 0);
    EXPECT_EQ(Watched("wait 1").count(colour::gold, barrels), 3 * one);
}

TEST(View, a_refused_item_is_explained_over_her_head_for_a_moment) {
    const auto words_after = [](int ticks) {
        const Watched watched("give potion\ntap item\nwait " + std::to_string(ticks));
        const Watched silent("give potion\nwait " + std::to_string(ticks + 1));
        return watched.pixels(watched.by_her(over_her_head)) != silent.pixels(silent.by_her(over_her_head));
    };
    EXPECT_TRUE(words_after(30));
    EXPECT_FALSE(words_after(120));
}

TEST(View, a_sign_speaks_only_while_she_is_near) {
    const Box above_the_post{8, -100, 16, -78};
    const auto speaks = [&](const Watched& watched) {
        const Vec post =
            watched.view.viewpoint().place(watched.played.world().level(watched.played.content()).signs[0].feet);
        return watched.count(colour::wood[2], above_the_post.moved(post)) >= 8;  // the panel's rim
    };
    const Vec post = shipped().content.levels[shipped().content.training_level].signs[0].feet;
    const auto standing_at = [&](int offset) {
        return "level training_ground\nset hero.x " + std::to_string(to_px(post.x) + offset) + "\nwait 20";
    };
    EXPECT_TRUE(speaks(Watched(standing_at(20))));
    EXPECT_FALSE(speaks(Watched(standing_at(90))));
}

TEST(View, a_death_fades_to_black_and_back) {
    const std::string death = "wait 1\nhit 100 front\nuntil movement = Idle\n";
    EXPECT_GT(Watched(death).count(colour::ink), most_of_the_picture);
    EXPECT_LT(Watched(death + "wait 20").count(colour::ink), most_of_the_picture / 2);
}

TEST(View, craft_dims_what_does_not_combine) {
    const std::string open_craft = "tap bag\ntap confirm\ntap down\ntap confirm\nwait 30\nexpect screen = Craft";
    const Box second_slot{430, 104, 464, 128};
    EXPECT_GT(Watched("give herb\ngive water\n" + open_craft).count(colour::red, second_slot), 0);
    EXPECT_EQ(Watched("give iron\ngive water\n" + open_craft).count(colour::red, second_slot), 0);
}

TEST(View, a_dimmed_action_says_why) {
    const Box under_the_entries{380, 138, 480, 150};
    const std::string open_actions = "give herb\ntap bag\ntap confirm\nwait 30";
    EXPECT_GT(Watched(open_actions).count(colour::red, under_the_entries), 0);
    EXPECT_EQ(Watched("set hero.health 50\n" + open_actions).count(colour::red, under_the_entries), 0);
}

TEST(View, the_shake_switch_stills_the_camera) {
    const Vec rest = Watched("wait 2").view.viewpoint().corner;
    EXPECT_NE(Watched("wait 1\nhit 10 front").view.viewpoint().corner, rest);
    EXPECT_EQ(Watched("set options.shake 0\nwait 1\nhit 10 front").view.viewpoint().corner, rest);
}

TEST(View, the_flash_switch_keeps_white_off_whoever_is_hit) {
    for (const std::string blow :
         {"wait 1\nhit 10 front", "spawn dummy 36\ntap attack\nuntil enemies.0.health < 1000"}) {
        const Watched flashing(blow);
        const Watched calm("set options.flash 0\n" + blow);
        const Box legs{-20, -14, 50, 0};
        EXPECT_LT(calm.count(colour::white, calm.by_her(legs)) + 60,
                  flashing.count(colour::white, flashing.by_her(legs)))
            << blow;
    }
}

TEST(View, a_telegraph_still_shows_without_flashes) {
    const auto danger_at = [](const std::string& state) {
        const Watched watched("set options.flash 0\nspawn brute 60\nuntil enemies.0.state = " + state + "\nwait 12");
        return watched.count(colour::danger[1], watched.by_her({20, -90, 130, 0}));
    };
    EXPECT_GT(danger_at("WindUp"), danger_at("Notice") + 80);
}

TEST(View, a_save_is_marked_for_a_moment) {
    const Box corner{580, 338, 636, 352};
    EXPECT_GT(Watched("title\ntap confirm\nwait 40").count(colour::gold, corner), 20);
    EXPECT_EQ(Watched("title\ntap confirm\nwait 140").count(colour::gold, corner), 0);
    EXPECT_EQ(Watched("level bamboo_path\nwait 40").count(colour::gold, corner), 0);
}

TEST(View, options_show_their_values) {
    const std::string open_options = "tap pause\ntap down\ntap confirm\nwait 20\nexpect screen = Options";
    const Box first_row{320, 78, 450, 95};
    const int full = Watched(open_options).count(colour::gold, first_row);
    EXPECT_GT(full, 0);
    EXPECT_EQ(Watched("set options.music 50\n" + open_options).count(colour::gold, first_row), full / 2);
}

TEST(View, keys_show_what_is_bound_and_capture_asks_for_one) {
    std::string open_keys = "tap pause\ntap down\ntap confirm\npoint 8\ntap confirm\nwait 20\n";
    Watched watched(open_keys + "expect screen = Keys");
    const Box third_slot{402, 54, 470, 68};
    EXPECT_EQ(watched.count(colour::cream, third_slot), 0);
    watched.view.set_key_names({{"left", {"A", "Left", "Q"}}});
    watched.view.draw(watched.snapshot());
    EXPECT_GT(watched.count(colour::cream, third_slot), 0);
    EXPECT_GT(Watched(open_keys + "tap confirm\nwait 20\nexpect screen = Capture")
                  .count(colour::yellow, {200, 170, 440, 182}),
              0);
}

TEST(Scroll, keeps_the_selection_in_view_and_the_view_full) {
    for (int room = 1; room <= 40; ++room) {
        for (int selected = 0; selected < 33; ++selected) {
            const Scroll scroll = Scroll::around(selected, 33, room);
            ASSERT_EQ(scroll.shown, std::min(room, 33));
            ASSERT_TRUE(0 <= scroll.first && scroll.first <= selected && selected < scroll.end() && scroll.end() <= 33);
        }
    }
}

TEST(View, keys_scroll_above_the_inspectors_dock_and_point_to_the_rows_that_are_hidden) {
    const Box up_arrow{465, 53, 472, 62};
    const Box down_arrow{465, 270, 472, 282};
    const Box names{168, 53, 250, Inspector::dock_top};
    std::string lines = "tap pause\ntap down\ntap confirm\npoint 8\ntap confirm\nwait 20\n";
    for (int row = 0; row <= screens::Keys::reset_row; ++row, lines += "tap down\n") {
        Watched watched(lines);
        watched.view.draw(watched.snapshot(), 1.0F, Inspector::dock_top);
        const bool is_last = row == screens::Keys::reset_row;
        EXPECT_GT(watched.count(is_last ? colour::white : colour::yellow, names), 0) << row;
        if (row > 0 && !is_last) continue;
        EXPECT_EQ(watched.count(colour::yellow, up_arrow) > 0, is_last);
        EXPECT_EQ(watched.count(colour::yellow, down_arrow) > 0, !is_last);
    }
}

TEST(View, nothing_moves_between_ticks_under_a_menu) {
    Watched watched("hold right run\nwait 40\ntap pause\nwait 20");
    const std::vector<Colour> settled = watched.pixels();
    watched.view.draw(watched.snapshot(), 0.25F);
    EXPECT_TRUE(watched.pixels() == settled);
}

TEST(View, a_reset_forgets_what_was_in_the_air) {
    Watched fresh("wait 1");
    Watched rewound("give thunder_bomb\nwait 1\nhit 40 front\nwait 30\ntap item\nwait 52");
    for (Watched* each : {&fresh, &rewound}) {
        each->view.reset(fresh.snapshot());
        each->view.draw(fresh.snapshot());
    }
    EXPECT_EQ(rewound.view.viewpoint().corner, fresh.view.viewpoint().corner);
    EXPECT_EQ(rewound.pixels(health_bar_row), fresh.pixels(health_bar_row));
    EXPECT_EQ(rewound.count(colour::yellow), fresh.count(colour::yellow));
}

TEST(View, a_reset_keeps_the_scenery_only_while_the_level_is_the_same) {
    Watched watched("level bamboo_path\nwait 1");
    const auto after_reset_to = [&](const Content& content) {
        const Snapshot snapshot{content, watched.played.runner.game(), watched.played.runner.journal()};
        watched.view.reset(snapshot);
        watched.view.draw(snapshot);
        return watched.pixels();
    };
    Content edited = watched.played.content();
    edited.levels.at(watched.played.world().level_index).decorations.clear();

    const std::vector<Colour> original = after_reset_to(watched.played.content());
    EXPECT_FALSE(after_reset_to(edited) == original);
    EXPECT_TRUE(after_reset_to(watched.played.content()) == original);
}

TEST(View, a_new_level_frees_the_sheets_that_it_does_not_need_and_keeps_the_rest) {
    const Workshop workshop;
    Canvas picture;
    View view(picture, workshop.assets());
    const auto show = [&](std::string_view level) {
        const Game game = Game::in_level(shipped().content, shipped().content.find_level(level).value());
        const Journal journal;
        const Snapshot snapshot{shipped().content, game, journal};
        view.reset(snapshot);
        view.draw(snapshot);
    };
    show("cliff_scaffolds");
    for (const char* name : {"duelist", "swordsman", "scenery/cliffs/details"}) {
        view.atlases().atlas(name);
        std::filesystem::remove(workshop.assets() / "sprites" / (std::string(name) + ".png"));
    }
    show("temple_gate");
    EXPECT_NO_THROW(view.atlases().atlas("swordsman"));
    EXPECT_THROW(view.atlases().atlas("duelist"), FileError);
    EXPECT_THROW(view.atlases().atlas("scenery/cliffs/details"), FileError);
}

/// A game on each screen, with everything in the bag. A route names a shipped level, or starts at the title.
std::vector<Game> games_on_every_screen() {
    std::string setting = "level training_ground\n";
    for (const Item& item : shipped().content.items.all) setting += "give " + item.id + " 2\n";
    const std::string to_options = "tap pause\ntap down\ntap confirm\n";
    const auto on_top_of = [](std::string_view kind) {
        const Vec feet = spots_of(shipped().content.levels.at(shipped().content.first_level), kind).front();
        return fmt::format("level bamboo_path\nset hero.x {}\nset hero.y {}\n", to_px(feet.x), to_px(feet.y));
    };
    std::vector<Game> games;
    for (const std::string& route :
         {setting + "tap bag\ntap confirm\ntap down\ntap confirm",
          setting + "wait 1\n" + to_options + "point 8\ntap confirm\ntap confirm",
          "title\ntap confirm\nwait 1\ntap pause\ntap down\ntap down\n" +
              std::string("tap confirm\ntap down\ntap confirm"),
          std::string("title\npoint 6\ntap confirm\ntap confirm\nwait 30\ntap confirm\nwait 30\ntap confirm"),
          std::string("title\npoint 5\ntap confirm"), on_top_of("talk") + "until screen = Dialogue",
          on_top_of("exit") + "until screen = Results"}) {
        Played played(route);
        while (played.runner.step()) {
            const Game& game = played.runner.game();
            if (games.empty() || games.back().stack.top_name() != game.stack.top_name()) games.push_back(game);
        }
    }
    games.push_back({games.back().world, screens::Stack(screens::Ending{})});
    return games;
}

TEST(View, every_pixel_is_painted_on_every_screen_and_in_random_play_from_it) {
    constexpr Colour unpainted{0x00ff00};
    Canvas picture;
    View view(picture, project_root() / "assets");
    Journal journal;
    std::set<std::string_view> seen;
    CosmeticRandom random(5);
    for (Game& game : games_on_every_screen()) {
        const Snapshot snapshot{shipped().content, game, journal};
        seen.insert(game.stack.top_name());
        view.reset(snapshot);
        for (int tick = 0; tick < 150; ++tick) {
            if (tick % 50 == 0) {
                view.painter().fill(whole_picture, unpainted);
                view.draw(snapshot, random.real(0, 1));
                ASSERT_EQ(std::ranges::count(picture.pixels(whole_picture), unpainted), 0) << game.stack.top_name();
            }
            const Buttons pressed{all_buttons.at(random.between(0, all_buttons.size() - 1))};
            game.tick(snapshot.content, {pressed, pressed}, journal);
            view.advance(snapshot);
        }
    }
    for (const fsm::StateInfo& screen : screens::Stack::describe().states) {
        EXPECT_EQ(seen.contains(screen.name), screen.is_leaf) << screen.name;
    }
}

TEST(View, the_check_passes_the_shipped_assets_and_names_a_missing_atlas) {
    EXPECT_NO_THROW(check_view_assets(shipped().content, project_root() / "assets"));
    const Workshop workshop;
    const std::filesystem::path copy = workshop.assets();
    const auto check = [&] { check_view_assets(shipped().content, copy); };
    std::filesystem::remove(copy / "sprites/chief_ablaze.png");  // which a launch does not load
    EXPECT_THAT(check, testing::ThrowsMessage<FileError>(testing::HasSubstr("chief_ablaze.png:1: cannot load")));
    std::filesystem::remove(copy / "sprites/effects.png");
    EXPECT_THAT(check, testing::ThrowsMessage<FileError>(testing::HasSubstr("effects.png:1: cannot load")));
    std::filesystem::remove(copy / "sprites/effects.json");
    EXPECT_THAT(check, testing::ThrowsMessage<FileError>(testing::HasSubstr("effects.json:1: cannot be read")));
}

}  // namespace
}  // namespace dusk

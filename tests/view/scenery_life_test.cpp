// What moves in the scenery, and what changes along a level.
#include <gmock/gmock.h>

#include "view/paint/canvas.hpp"
#include "view/scenery/landscape.hpp"

namespace dusk {
namespace {

constexpr int meadow_row = 17;
constexpr int meadow_y = meadow_row * tile_px;

void set_tiles(Level& level, Box tiles, Tile kind) {
    for (int row = tiles.top; row < tiles.bottom; ++row) {
        std::fill_n(level.tiles.begin() + row * level.columns + tiles.left, size_of(tiles).x, kind);
    }
}

Level meadow() {
    Level level;
    level.columns = 500;
    level.rows = 30;
    level.tiles.resize(static_cast<std::size_t>(level.columns) * level.rows);
    level.start = {px(100), px(meadow_y)};
    set_tiles(level, {0, meadow_row, level.columns, level.rows}, Tile::rock);
    return level;
}

class SceneryLife : public testing::Test {
protected:
    SceneryLife() { hero.place({px(100), px(meadow_y)}); }

    /// `speed` is in pixels a tick.
    void walk(int speed, int ticks, std::vector<Cue> cues = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            hero.begin_tick();
            hero.feet.x += px(speed);
            disturbances.advance(hero, std::exchange(cues, {}));
        }
    }
    /// How much further than the wind alone would bend it.
    int bend_at(int x) const {
        return lean_of_grass({x, meadow_y}, disturbances.stirs(), 0) - lean_of_grass({x, meadow_y}, {}, 0);
    }
    /// The rows and columns of the picture that `draw` paints on.
    std::optional<Box> painted_by(const auto& draw) {
        constexpr Colour blank{0x00ff00};
        painter.fill(whole_picture, blank);
        draw();
        std::optional<Box> found;
        const std::vector<Colour> pixels = picture.pixels(whole_picture);
        for (int i = 0; i < std::ssize(pixels); ++i) {
            if (pixels[i] == blank) continue;
            const Box dot = box_at({i % picture_width, i / picture_width}, {1, 1});
            const Box was = found.value_or(dot);
            found = {std::min(was.left, dot.left), was.top, std::max(was.right, dot.right), dot.bottom};
        }
        return found;
    }

    Canvas picture;
    Painter painter{picture};
    Atlases atlases{std::filesystem::path(DUSKPASS_ROOT "/assets")};
    Level level = meadow();
    Body hero;
    Disturbances disturbances;
};

TEST_F(SceneryLife, grass_bends_the_way_that_she_walks_and_then_stands_up_again) {
    walk(2, 20);
    EXPECT_GE(bend_at(138), 3);
    EXPECT_EQ(bend_at(200), 0);
    walk(0, Stir::lifetime);
    EXPECT_EQ(bend_at(138), 0);
    EXPECT_THAT(disturbances.stirs(), testing::IsEmpty());
}

TEST_F(SceneryLife, a_landing_and_a_blast_push_the_grass_outwards) {
    walk(0, 5, {{CueKind::land}, {CueKind::explosion, {px(600), px(meadow_y - 8)}}});
    EXPECT_LT(bend_at(90), 0);
    EXPECT_GT(bend_at(110), 0);
    EXPECT_LT(bend_at(520), 0);
    EXPECT_GT(bend_at(680), 0);
}

TEST_F(SceneryLife, birds_stay_until_she_comes_and_return_only_when_she_is_far_away) {
    int column = 40;
    while (!is_perch({column, meadow_row}) || column % 2 != 0) ++column;
    set_tiles(level, {0, meadow_row, column - 1, meadow_row + 1}, Tile::spikes);  // so that this is the only perch
    set_tiles(level, {column + 2, meadow_row, level.columns, meadow_row + 1}, Tile::spikes);
    const Wildlife wildlife(atlases.atlas("scenery/bamboo/details"));
    const Viewpoint viewpoint{{column * tile_px - 200, 0}};
    const auto birds = [&] {
        return painted_by([&] { wildlife.draw(painter, viewpoint, GroundPlan(level), disturbances.frights(), 0); });
    };

    hero.place({px(column * tile_px - 160), px(meadow_y)});
    walk(0, 60);
    const Box perched = birds().value();
    EXPECT_EQ(perched.bottom, meadow_y);

    walk(2, 75);
    EXPECT_LT(birds().value().bottom, meadow_y - 8);
    EXPECT_GT(birds().value().left, perched.left) << "they fly away from her";
    walk(0, long_ago);
    EXPECT_EQ(birds(), std::nullopt);
    walk(4, 200);
    EXPECT_EQ(birds(), perched);
}

TEST_F(SceneryLife, the_foreground_stays_below_a_floor_wherever_the_camera_is) {
    for (const Theme& theme : themes) {
        const Foreground foreground(atlases.atlas("scenery/" + std::string(theme.name) + "/details"), level);
        for (int step = 0; step < 12; ++step) {
            const Viewpoint viewpoint{{step * 190, step % 4 * -14}};
            const auto painted = painted_by([&] { foreground.draw(painter, viewpoint); });
            EXPECT_GT(painted.value().top, meadow_y - viewpoint.corner.y + 8) << theme.name << ' ' << step;
        }
    }
}

TEST_F(SceneryLife, the_foreground_never_passes_in_front_of_spikes) {
    const Box ditch{60, meadow_row, 63, meadow_row + 5};
    set_tiles(level, ditch, Tile::air);
    set_tiles(level, {ditch.left, ditch.bottom - 1, ditch.right, ditch.bottom}, Tile::spikes);
    const Foreground foreground(atlases.atlas("scenery/cliffs/details"), level);
    for (int x = 340; x < 1000; x += 20) {
        const auto draw = [&] {
            painter.clip({ditch.left * tile_px - x, 0, ditch.right * tile_px - x, ditch.bottom * tile_px});
            foreground.draw(painter, {{x, 0}});
            painter.clip();
        };
        EXPECT_EQ(painted_by(draw), std::nullopt) << x;
    }
}

TEST_F(SceneryLife, nothing_is_buried_in_the_air_or_hangs_in_a_crawlway) {
    set_tiles(level, {0, meadow_row - 3, level.columns, meadow_row - 2}, Tile::rock);
    const Atlas& details = atlases.atlas("scenery/bamboo/details");
    const GroundPlan plan(level);
    EXPECT_EQ(painted_by([&] { Overhangs(details).draw(painter, {}, plan, 0); }), std::nullopt);
    EXPECT_GT(painted_by([&] { Inlays(details).draw(painter, {}, plan, 0); }).value().top, meadow_y);
}

TEST_F(SceneryLife, a_cave_wall_joins_its_roof_to_the_floor_and_is_widest_at_its_foot) {
    set_tiles(level, {8, meadow_row - 8, 12, meadow_row - 6}, Tile::rock);
    level.back_wall.resize(level.tiles.size());
    for (int row = meadow_row - 6; row < meadow_row; ++row) {
        std::fill_n(level.back_wall.begin() + row * level.columns + 8, 4, true);
    }
    const Bitmap wall =
        RockCutter(atlases.folders() / "scenery" / "cliffs").cave_wall(GroundPlan(level), {0, 0, 320, 320});
    const auto width_at = [&](int y) { return std::count_if(&wall[{0, y}], &wall[{0, y}] + 320, is_opaque); };
    for (int y = meadow_y - 6 * tile_px; y < meadow_y; ++y) EXPECT_GE(width_at(y), 3 * tile_px) << y;
    EXPECT_GT(width_at(meadow_y - 2), width_at(meadow_y - 3 * tile_px));
    EXPECT_EQ(width_at(meadow_y - 8 * tile_px - 1), 0);
}

TEST_F(SceneryLife, the_light_changes_only_the_colours_that_it_lists) {
    const AssetFolders folder = atlases.folders() / "scenery" / "bamboo";
    const Daylight light(folder);
    const Pixel sky = Image(folder.find("sky.png"))[{0, 150}];
    EXPECT_EQ(light.lit(sky, 0), sky);
    EXPECT_NE(light.lit(sky, full_progress), sky);
    // So a player's own planes, in the game's palette, stay as they were drawn.
    for (const Colour own : colour::dusk)
        EXPECT_EQ(light.lit(0xff000000U | own.rgb, full_progress), 0xff000000U | own.rgb);
}

TEST_F(SceneryLife, the_backdrop_is_left_out_only_where_rock_hides_it) {
    set_tiles(level, {41, meadow_row, 44, level.rows}, Tile::air);
    const ThemePictures pictures(atlases, themes[2]);
    const Landscape landscape(atlases, pictures, level);
    constexpr Colour unpainted{0x00ff00};
    for (const Vec corner : {Vec{0, 0}, Vec{14, 0}, Vec{300, 40}, Vec{706, 0}, Vec{900, 100}}) {
        const auto picture_over = [&](Colour under) {
            painter.fill(whole_picture, under);
            landscape.draw_distance(painter, {corner}, level, {});
            landscape.draw_ground(painter, {corner}, level, {});
            return picture.pixels(whole_picture);
        };
        EXPECT_TRUE(picture_over(unpainted) == picture_over(colour::ink)) << corner.x;
    }
}

TEST_F(SceneryLife, a_place_looks_the_same_however_the_camera_came_to_it) {
    const ThemePictures pictures(atlases, themes[1]);
    const Landscape landscape(atlases, pictures, level);
    walk(2, 30);
    SceneryClues now;
    now.ticks = 777;
    now.stirs = disturbances.stirs();
    now.frights = disturbances.frights();
    const auto picture_at = [&](int x) {
        landscape.draw_distance(painter, {{x, 0}}, level, now);
        landscape.draw_ground(painter, {{x, 0}}, level, now);
        landscape.draw_in_front(painter, {{x, 0}}, now);
        return picture.pixels(whole_picture);
    };
    const auto first = picture_at(40);
    EXPECT_FALSE(picture_at(7000) == first);
    EXPECT_TRUE(picture_at(40) == first);
}

TEST(Veils, when_one_opens_the_rock_is_soon_as_if_it_had_always_been_open) {
    Atlases atlases(std::filesystem::path(DUSKPASS_ROOT "/assets"));
    const ThemePictures pictures(atlases, themes[1]);
    Level level;
    level.columns = 40;
    level.rows = 23;
    level.tiles.assign(std::size_t{40} * 23, Tile::rock);
    set_tiles(level, {0, 8, 20, 12}, Tile::air);
    std::array veils{Veil{.area = {10 * tile_px, 8 * tile_px, 20 * tile_px, 12 * tile_px}}};
    const auto picture_of = [&](const Landscape& landscape) {
        Canvas canvas;
        Painter painter(canvas);
        landscape.draw_distance(painter, {}, level, {});
        landscape.draw_ground(painter, {}, level, {});
        return canvas.pixels(whole_picture);
    };

    Landscape opening(atlases, pictures, level, veils);
    const std::vector<Colour> closed = picture_of(opening);
    veils[0].is_open = true;
    opening.open_veil(level, veils, veils[0]);
    picture_of(opening);
    EXPECT_FALSE(picture_of(opening) == closed);
    for (int frame = 0; frame < 20; ++frame) picture_of(opening);
    EXPECT_TRUE(picture_of(opening) == picture_of(Landscape(atlases, pictures, level, veils)));
}

}  // namespace
}  // namespace dusk

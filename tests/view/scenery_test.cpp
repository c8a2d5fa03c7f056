#include <gmock/gmock.h>

#include <fstream>

#include "content/file_error.hpp"
#include "view/cosmetic_random.hpp"
#include "view/paint/canvas.hpp"
#include "view/scenery/landscape.hpp"

namespace dusk {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Rock at random, `solid_in_ten` tiles out of ten.
Level rough_ground(std::uint32_t seed, int solid_in_ten) {
    Level level;
    level.columns = 48;
    level.rows = 24;
    CosmeticRandom random(seed);
    for (int i = 0; i < level.columns * level.rows; ++i) {
        level.tiles.push_back(random.between(1, 10) <= solid_in_ten ? Tile::rock : Tile::air);
    }
    return level;
}

int luminance(Colour colour) { return (colour.red() * 299 + colour.green() * 587 + colour.blue() * 114) / 1000; }

int rows_that_differ(const Image& bitmap, int x, int other_x) {
    int count = 0;
    for (int y = 0; y < bitmap.size().y; ++y) count += bitmap[{x, y}] != bitmap[{other_x, y}] ? 1 : 0;
    return count;
}

class Scenery : public testing::Test {
protected:
    void draw(const ThemePictures& pictures, const Level& level, const SceneryClues& now = {}) {
        const Landscape landscape(atlases, pictures, level);
        landscape.draw_distance(painter, {}, level, now);
        landscape.draw_ground(painter, {}, level, now);
    }

    std::vector<std::uint32_t> pixels(Box area) const {
        std::vector<std::uint32_t> found;
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) found.push_back(picture.pixel({x, y}).rgb);
        }
        return found;
    }

    Canvas picture;
    Painter painter{picture};
    Atlases atlases{std::filesystem::path(DUSKPASS_ROOT "/assets")};
};

class EveryTheme : public Scenery, public testing::WithParamInterface<Theme> {
protected:
    std::filesystem::path folder = atlases.folders().top() / "scenery" / GetParam().name;
};

TEST_P(EveryTheme, has_planes_whose_ends_meet_as_well_as_any_two_columns) {
    std::vector<std::string> names{"pit"};
    for (const Parallax& parallax : parallaxes) {
        if (parallax.percent.x > 0) names.emplace_back(parallax.name);
    }
    for (const std::string& name : names) {
        const Image plane(folder / (name + ".png"));
        int roughest = 0;
        for (int x = 1; x < plane.size().x; ++x) roughest = std::max(roughest, rows_that_differ(plane, x - 1, x));
        EXPECT_LE(rows_that_differ(plane, plane.size().x - 1, 0), roughest) << name;
    }
}

TEST_P(EveryTheme, covers_the_whole_picture_wherever_the_camera_goes) {
    const ThemePictures pictures(atlases, GetParam());
    constexpr Colour unpainted{0x00ff00};
    for (const Vec travel : {Vec{0, 0}, Vec{2600, -700}, Vec{-900, 700}, Vec{130'000, -4000}}) {
        painter.fill(whole_picture, unpainted);
        pictures.backdrop.draw(painter, travel, travel.x * 100, pictures.air, travel.y < 0 ? full_progress : 0);
        EXPECT_EQ(std::ranges::count(pixels(whole_picture), unpainted.rgb), 0) << travel.x << ", " << travel.y;
    }
}

TEST_P(EveryTheme, is_mid_toned_behind_the_fighters_even_high_up) {
    const ThemePictures pictures(atlases, GetParam());
    for (const int progress : {0, 70, 400, full_progress}) {
        const int climb = progress == 0 ? 0 : 320;
        pictures.backdrop.draw(painter, {900 + progress * 8, -climb}, 0, pictures.air, progress);
        const auto band = pixels({0, 230, picture_width, 270});
        const auto is_mid_toned = [](std::uint32_t rgb) { return luminance({rgb}) > 40 && luminance({rgb}) < 150; };
        EXPECT_GE(std::ranges::count_if(band, is_mid_toned) * 100 / std::ssize(band), 85) << progress;
    }
}

TEST_P(EveryTheme, has_rock_that_keeps_close_to_its_tiles_and_is_exact_underfoot) {
    const GroundPlan plan(rough_ground(7, 5));
    const Box area{0, 0, 320, 192};
    const Bitmap rock = RockCutter(folder).rock(plan, area);
    constexpr int leeway = 5;
    for (int i = 0; i < area.right * area.bottom; ++i) {
        const Vec at{i % area.right, i / area.right};
        const auto is_rock = [&](int dx, int dy) { return plan.is_rock(tile_of(at + Vec{dx, dy})); };
        const bool is_underfoot = is_rock(0, 0) && !is_rock(0, -1);
        const bool is_inside =
            is_rock(-leeway, 0) && is_rock(leeway, 0) && is_rock(-leeway, leeway) && is_rock(leeway, leeway);
        const bool is_outside = !is_rock(-leeway, 0) && !is_rock(leeway, 0);
        const bool is_drawn = !is_clear(rock[at]);
        ASSERT_TRUE(is_drawn ? !is_outside : !is_underfoot && !is_inside) << at.x << ", " << at.y;
    }
}

TEST_F(Scenery, no_frame_of_a_fall_cuts_a_whole_row_of_rock) {
    const GroundPlan plan(rough_ground(7, 5));
    const RockCutter cutter(atlases.folders() / "scenery" / themes.front().name);
    const RockView view(cutter, plan);
    view.draw_rock(painter, {{0, 40}});
    constexpr int fall_a_frame = 7;  // px
    std::size_t most_at_once = 0;
    for (Vec corner{0, 40}; corner.y < 300; corner.y += fall_a_frame) {
        view.refresh({corner});
        const std::size_t ready = view.chunks_kept();
        view.draw_rock(painter, {corner});
        most_at_once = std::max(most_at_once, view.chunks_kept() - ready);
    }
    EXPECT_LE(most_at_once, 2U) << "a row is ten squares";
}

TEST_P(EveryTheme, has_its_brightest_ground_on_the_line_that_she_walks_on) {
    Level level = rough_ground(1, 0);
    std::fill(level.tiles.begin() + 16L * level.columns, level.tiles.end(), Tile::rock);
    draw(ThemePictures(atlases, GetParam()), level);
    const auto brightness = [&](int y) {
        int sum = 0;
        for (const std::uint32_t rgb : pixels({0, y, picture_width, y + 1})) sum += luminance({rgb});
        return sum;
    };
    for (int y = 16 * tile_px + 1; y < picture_height; ++y) EXPECT_LT(brightness(y), brightness(16 * tile_px)) << y;
}

INSTANTIATE_TEST_SUITE_P(Scenery, EveryTheme, testing::ValuesIn(themes),
                         [](const auto& theme) { return std::string(theme.param.name); });

TEST_F(Scenery, a_plane_is_drawn_pixel_for_pixel_across_the_place_where_it_repeats) {
    const std::filesystem::path file = atlases.folders().top() / "scenery" / "cliffs" / "near.png";
    const Image source(file);
    constexpr Colour behind{0x00ff00};
    const int scrolled = 3 * source.size().x - 301;
    painter.fill(whole_picture, behind);
    Plane(file).draw(painter, {-scrolled, picture_height});
    const int top = picture_height - source.size().y;
    for (int i = 0; i < picture_width * picture_height; ++i) {
        const Vec at{i % picture_width, i / picture_width};
        const Pixel pixel = at.y < top ? 0 : source[{(at.x + scrolled) % source.size().x, at.y - top}];
        ASSERT_EQ(picture.pixel(at).rgb, is_clear(pixel) ? behind.rgb : pixel & 0xffffffU) << at.x << ", " << at.y;
    }
}

TEST_F(Scenery, rock_darkens_with_depth_also_in_the_walls_beside_a_narrow_map) {
    Level level;
    level.columns = 2;
    level.rows = 8;
    level.tiles.assign(16, Tile::rock);
    level.tiles[0] = level.tiles[1] = Tile::air;
    const GroundPlan plan(level);
    EXPECT_LT(plan.depth({16, 20}), plan.depth({16, 80}));
    EXPECT_TRUE(plan.is_rock({-4, 0}));
    EXPECT_LT(plan.depth({-4, 8}), plan.depth({-64, 8}));
    EXPECT_LT(plan.depth({36, 8}), plan.depth({96, 8}));
}

TEST_F(Scenery, cracked_rock_shows_until_it_is_broken) {
    const ThemePictures pictures(atlases, themes[0]);
    Level level = rough_ground(1, 0);
    const int index = 5 * level.columns + 5;
    const Box around = inset(box_at({5 * tile_px, 5 * tile_px}, {tile_px, tile_px}), -4);
    draw(pictures, level);
    const auto open_air = pixels(around);

    level.tiles[index] = Tile::cracked;
    draw(pictures, level);
    EXPECT_NE(pixels(around), open_air);

    SceneryClues blasted;
    blasted.terrain.broken.push_back(index);
    draw(pictures, level, blasted);
    EXPECT_EQ(pixels(around), open_air);
}

TEST_F(Scenery, every_tile_of_the_decor_tileset_has_a_sprite_of_its_size) {
    std::ifstream tileset(DUSKPASS_ROOT "/assets/levels/decor.tsx");
    const auto attribute = [](const std::string& line, const std::string& name) {
        const std::size_t start = line.find(name + "=\"") + name.size() + 2;
        return line.substr(start, line.find('"', start) - start);
    };
    const Atlas& decor = atlases.atlas("scenery/decor");
    Level level;
    for (std::string line, image; std::getline(tileset, line);) {
        if (line.find("<tile ") == std::string::npos || !std::getline(tileset, image)) continue;
        const std::string name = attribute(line, "type");
        const Sprite sprite = decor.sprite(name);
        EXPECT_EQ((Vec{sprite.width(), sprite.origin().y}),
                  (Vec{std::stoi(attribute(image, "width")), std::stoi(attribute(image, "height"))}))
            << name;
        level.decorations.push_back({.name = name});
    }
    EXPECT_EQ(level.decorations.size(), decor.layout().tags.size());
    EXPECT_NO_THROW(Decor(atlases, level)) << "a fixture is missing";
}

TEST_F(Scenery, an_unknown_theme_or_decoration_is_reported_with_the_valid_names) {
    Level level;
    level.file = "mine.tmx";
    level.theme = "swamp";
    level.theme_line = 4;
    level.decorations.push_back({.name = "oak", .line = 31});
    EXPECT_THAT([&] { theme_of(level); },
                ThrowsMessage<FileError>(AllOf(HasSubstr("mine.tmx:4: "), HasSubstr("'swamp'"),
                                               HasSubstr("training, bamboo, cliffs, temple"))));
    EXPECT_THAT([&] { Decor(atlases, level); },
                ThrowsMessage<FileError>(AllOf(HasSubstr("mine.tmx:31: "), HasSubstr("'oak'"), HasSubstr("pine_a"))));
}

}  // namespace
}  // namespace dusk

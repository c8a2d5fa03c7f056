#include <gmock/gmock.h>

#include <fstream>

#include <map>

#include "content/file_error.hpp"
#include "support/shipped.hpp"
#include "view/cosmetic_random.hpp"
#include "view/paint/canvas.hpp"
#include "view/paint/font.hpp"
#include "view/paint/sdl_calls.hpp"

namespace dusk {
namespace {

class Painting : public testing::Test {
protected:
    Painting() { painter.fill(whole_picture, paper); }

    /// The smallest box round all that has been drawn within `area`.
    Box painted(Box area = {0, 0, 120, 120}) const {
        Box found{area.right, area.bottom, area.left, area.top};
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) {
                if (picture.pixel({x, y}) == paper) continue;
                found = {std::min(found.left, x), std::min(found.top, y), std::max(found.right, x + 1),
                         std::max(found.bottom, y + 1)};
            }
        }
        return found;
    }

    static constexpr Colour paper{0x00ff00};
    Canvas picture;
    Painter painter{picture};
    Atlases atlases{std::filesystem::path(DUSKPASS_ROOT "/assets")};
    Font font{atlases, "regular"};
    Animation flash = atlases.atlas("effects").animation("muzzle_flash");
};

TEST_F(Painting, a_trimmed_sprite_is_drawn_from_its_origin) {
    painter.sprite(flash[0], {60, 50});
    EXPECT_EQ(painted(), flash[0].bounds().moved({60, 50}));
    EXPECT_EQ(painted().left, 60);  // the flash starts at the muzzle
}

TEST_F(Painting, facing_left_mirrors_every_pixel_about_the_origin) {
    const Sprite herb = atlases.atlas("items").sprite("herb");
    painter.sprite(herb, {60, 20});
    painter.sprite(herb, {60, 60}, {.facing = -1});
    for (int y = -10; y < 10; ++y) {
        for (int x = -10; x < 10; ++x) ASSERT_EQ(picture.pixel({60 + x, 20 + y}), picture.pixel({59 - x, 60 + y}));
    }
}

TEST_F(Painting, a_silhouette_has_the_sprites_shape_in_one_colour) {
    painter.sprite(flash[0], {20, 20});
    painter.sprite(flash[0], {20, 60}, {.flat = colour::red});
    for (int y = 5; y < 35; ++y) {
        for (int x = 10; x < 60; ++x) {
            ASSERT_EQ(picture.pixel({x, y + 40}), picture.pixel({x, y}) == paper ? paper : colour::red);
        }
    }
}

TEST_F(Painting, nothing_is_drawn_outside_the_clip) {
    painter.clip({10, 10, 20, 30});
    painter.fill(whole_picture, colour::red);
    painter.clip({});
    painter.line({0, 0}, {100, 100}, colour::red);
    painter.clip();
    EXPECT_EQ(painted(), (Box{10, 10, 20, 30}));
}

TEST_F(Painting, nine_slices_fill_the_area_and_keep_the_border_thin) {
    painter.nine_slice(atlases.atlas("interface").sprite("badge"), {10, 20, 110, 70}, 2);
    EXPECT_EQ(painted(), (Box{10, 20, 110, 70}));
    EXPECT_EQ(picture.pixel({60, 21}), colour::wood[3]);
    EXPECT_EQ(picture.pixel({60, 22}), colour::night);
}

TEST_F(Painting, an_animation_is_timed_by_its_frames_or_stretched) {
    const Animation pointer = atlases.atlas("interface").animation("pointer");  // 300, 90, 200 and 90 ms
    EXPECT_EQ(pointer.ticks(), 41);
    EXPECT_EQ(pointer.once(17).index, pointer[0].index);
    EXPECT_EQ(pointer.once(18).index, pointer[1].index);
    EXPECT_EQ(pointer.once(500).index, pointer[3].index);
    EXPECT_EQ(pointer.looped(41).index, pointer[0].index);
    EXPECT_EQ(pointer.over(5, 10).index, pointer[2].index);
    EXPECT_EQ(pointer.over(10, 10).index, pointer[3].index);
    EXPECT_EQ(pointer.over(-10, 10).index, pointer[0].index);
    EXPECT_EQ(pointer[-1].index, pointer[3].index);
}

TEST_F(Painting, an_atlas_is_loaded_once) { EXPECT_EQ(&atlases.atlas("items"), &atlases.atlas("items")); }

TEST_F(Painting, a_missing_tag_or_slice_names_its_atlas) {
    using testing::HasSubstr;
    EXPECT_THAT([&] { atlases.atlas("items").animation("teapot"); },
                testing::ThrowsMessage<FileError>(HasSubstr("items.json:1: has no tag 'teapot'")));
    EXPECT_THAT([&] { flash[0].anchor("hip"); }, testing::ThrowsMessage<FileError>(HasSubstr("has no slice 'hip'")));
}

TEST_F(Painting, text_is_as_wide_as_it_was_measured) {
    const int end = font.draw(painter, "Dusk Pass", {10, 10});
    EXPECT_EQ(end, 10 + font.width("Dusk Pass"));
    EXPECT_EQ(painted(), (Box{10, 10, end, 18}));
}

TEST_F(Painting, every_font_has_all_of_printable_ascii) {
    for (const char* name : {"regular", "small", "large"}) {
        for (char letter = '!'; letter <= '~'; ++letter) {
            painter.fill({0, 0, 20, 20}, paper);
            Font(atlases, name).draw(painter, {&letter, 1}, {0, 0});
            EXPECT_GT(painted({0, 0, 20, 20}).right, 0) << name << " lacks " << letter;
        }
    }
}

TEST_F(Painting, a_character_that_no_font_has_is_one_stand_in_and_so_is_a_stray_byte) {
    EXPECT_GT(font.width("🐉"), 0);
    for (const char* text : {"\t", "\x80", "\xff", "\xe5\xb1"}) EXPECT_EQ(font.width(text), font.width("🐉"));
}

TEST_F(Painting, a_chinese_character_is_drawn_where_it_was_measured_in_every_font) {
    const std::map<std::string, Box> inks{
        {"regular", {10, 8, 33, 19}}, {"small", {10, 6, 33, 17}}, {"large", {10, 6, 56, 28}}};
    for (const auto& [name, ink] : inks) {
        painter.fill(whole_picture, paper);
        const int end = Font(atlases, name).draw(painter, "森森", {10, 10}, {.shadow = std::nullopt});
        EXPECT_EQ(painted(), ink) << name;
        EXPECT_NEAR(end, ink.right, 1) << name;
    }
}

TEST_F(Painting, an_outline_goes_round_a_chinese_character_too) {
    font.draw(painter, "森", {10, 10}, {.outlined = true});
    EXPECT_EQ(painted(), inset(Box{10, 8, 21, 19}, -1));
}

TEST_F(Painting, a_russian_letter_stands_on_the_baseline_and_takes_no_whole_square) {
    const int end = font.draw(painter, "Г", {10, 10}, {.shadow = std::nullopt});
    EXPECT_EQ(painted().bottom, 10 + font.capital_height());
    EXPECT_EQ(painted().right, end);
    EXPECT_LT(font.width("Г"), font.width("森"));
}

TEST_F(Painting, chinese_breaks_between_characters_but_keeps_its_punctuation_and_latin_words) {
    using testing::ElementsAre;
    const int room = font.width("一二三四");
    EXPECT_THAT(font.wrap("一二三四五", room), ElementsAre("一二三四", "五"));
    EXPECT_THAT(font.wrap("一二三四。五", room), ElementsAre("一二三", "四。五"));
    EXPECT_THAT(font.wrap("一二三（四）", room), ElementsAre("一二三", "（四）"));
    EXPECT_THAT(font.wrap("一二三四？”", room), ElementsAre("一二三", "四？”"));
    EXPECT_THAT(font.wrap("一二三四……", room), ElementsAre("一二三", "四……"));
    EXPECT_THAT(font.wrap("一二三四 。", room), ElementsAre("一二三", "四 。"));
    EXPECT_THAT(font.wrap("一二三Defend，", room), ElementsAre("一二三", "Defend，"));
    EXPECT_THAT(font.wrap("山山", 1), ElementsAre("山", "山"));
}

TEST_F(Painting, wrapping_breaks_at_spaces_and_newlines) {
    EXPECT_THAT(font.wrap("one two three\n\nfour", font.width("one two")),
                testing::ElementsAre("one two", "three", "", "four"));
}

TEST_F(Painting, wrapped_lines_fit_and_lose_no_letter) {
    CosmeticRandom random(7);
    for (int trial = 0; trial < 200; ++trial) {
        std::string text;
        for (int i = random.between(0, 60); i > 0; --i) text += "iWm. \n"[random.between(0, 5)];
        const int room = random.between(5, 80);
        std::string joined;
        for (const std::string& line : font.wrap(text, room)) {
            ASSERT_LE(font.width(line), room) << text;
            joined += line;
        }
        for (std::string* each : {&text, &joined}) std::erase_if(*each, [](char c) { return c == ' ' || c == '\n'; });
        ASSERT_EQ(joined, text);
    }
}

TEST(Colours, match_the_artists_palette) {
    std::ifstream file(DUSKPASS_ROOT "/assets/source/palette.gpl");
    std::string line;
    while (std::getline(file, line) && line != "#") continue;
    const auto expect_ramp = [&](const auto& ramp) {
        for (const Colour each : ramp) {
            std::array<unsigned, 3> rgb{};
            std::getline(file >> rgb[0] >> rgb[1] >> rgb[2], line);
            EXPECT_EQ(each.rgb, rgb[0] << 16U | rgb[1] << 8U | rgb[2]) << line;
        }
    };
    using namespace colour;
    std::apply([&](const auto&... ramps) { (expect_ramp(ramps), ...); },
               std::tie(colour::dusk, jade, cinnabar, flame, wood, steel, skin));
}

// With fewer, libpng checks every pixel against their number, which slows the game's start.
TEST(ShippedPictures, have_256_entries_in_any_palette) {
    int indexed = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(project_root() / "assets/sprites")) {
        if (file.path().extension() != ".png") continue;
        const SdlHandle<SDL_Surface> picture = load_image(file.path());
        if (picture->format->palette == nullptr) continue;
        EXPECT_EQ(picture->format->palette->ncolors, 256) << file.path();
        ++indexed;
    }
    EXPECT_GT(indexed, 50);
}

}  // namespace
}  // namespace dusk

// The canvas against a painter that works one pixel at a time, in real numbers.
#include "view/paint/canvas.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "game/random.hpp"
#include "support/workshop.hpp"
#include "view/paint/hidden_rows.hpp"
#include "view/paint/sdl_calls.hpp"

namespace dusk {
namespace {

class Canvassing : public testing::Test {
protected:
    int between(int least, int most) { return least + random.below(most - least + 1); }
    Colour any_colour() { return {static_cast<Pixel>(random.below(1 << 24))}; }

    /// Some are all opaque, some have holes, and some have every alpha.
    Palette any_palette() {
        const int kind = random.below(3);
        Palette palette{};
        for (Pixel& pixel : palette) {
            const int alpha = kind == 0 ? opaque : kind == 1 ? opaque * random.below(2) : random.below(256);
            pixel = static_cast<Pixel>(alpha) << 24U | any_colour().rgb;
        }
        return palette;
    }

    /// SDL_image keeps a PNG's palette only if it is opaque, but for one colour at most.
    Palette any_palette_that_is_kept() {
        Palette palette = any_palette();
        for (Pixel& pixel : palette) pixel |= 0xff000000U;
        if (random.below(2) == 0) palette.back() = 0;
        return palette;
    }

    /// A PNG of runs of every length, short and long.
    Image any_image(bool has_palette, int colours) {
        const Vec size{between(1, 150), between(1, 40)};
        SdlHandle<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 8, SDL_PIXELFORMAT_INDEX8));
        const int usual_run = random.below(4) == 0 ? 1 : 5;
        int index = 0;
        for (const Pixel pixel : has_palette ? any_palette_that_is_kept() : any_palette()) {
            const Colour own{pixel};
            const SDL_Color colour{own.red(), own.green(), own.blue(), static_cast<Uint8>(alpha_of(pixel))};
            SDL_SetPaletteColors(surface->format->palette, &colour, index++, 1);
        }
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x;) {
                const SDL_Rect run{x, y, between(1, random.below(8) == 0 ? 100 : usual_run), 1};
                SDL_FillRect(surface.get(), &run, static_cast<Uint32>(255 - random.below(colours)));
                x += run.w;
            }
        }
        if (!has_palette) surface.reset(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0));
        IMG_SavePNG(surface.get(), (folder / "image.png").c_str());
        return Image(folder / "image.png");
    }

    Ink any_ink() {
        Ink ink{.mirrored = random.below(2) == 0};
        if (random.below(2) == 0) return ink;
        if (random.below(2) == 0) ink.shade = any_colour();
        if (random.below(3) == 0) ink.flat = any_colour();
        if (random.below(2) == 0) ink.alpha = between(-20, 300);
        ink.additive = random.below(3) == 0;
        return ink;
    }

    static double channel_after(Colour under, Pixel pixel, const Ink& ink, unsigned shift) {
        const auto part = [shift](Pixel whole) { return static_cast<double>(whole >> shift & 0xffU); };
        const double colour = ink.flat ? part(ink.flat->rgb) : part(pixel) * part(ink.shade.rgb) / opaque;
        const double alpha = alpha_of(pixel) * std::clamp(ink.alpha, 0, opaque) / 65025.0;
        return std::min(colour * alpha + part(under.rgb) * (ink.additive ? 1 : 1 - alpha), 255.0);
    }

    Random random;
    ScratchFolder folder;
    Canvas canvas;
};

TEST_F(Canvassing, any_part_of_any_image_is_drawn_in_any_ink_and_only_within_the_clip) {
    for (int round = 0; round < 300; ++round) {
        const Image image = any_image(round % 3 != 0, std::array{3, 32, 33, 64, 256}.at(round % 5));
        ASSERT_EQ(image.palette() != nullptr, round % 3 != 0);
        const Box part{random.below(image.size().x), random.below(image.size().y), image.size().x, image.size().y};
        const Palette recoloured = any_palette();
        Palette lit{};
        Ink ink = any_ink();
        if (round % 3 == 1) {
            // The light may thin a colour, but what was clear stays so.
            std::ranges::transform(*image.palette(), recoloured, lit.begin(),
                                   [](Pixel own, Pixel other) { return is_clear(own) ? own : other; });
            ink.recoloured = &lit;
        }
        const Vec edge = round % 2 == 0 ? Vec{} : size_of(whole_picture);
        const Box placed = box_at(edge + Vec{between(-80, 10), between(-30, 3)}, size_of(part));
        const Box clip = round % 4 < 2 ? whole_picture : inset(placed, 2);
        const Colour under = any_colour();

        canvas.clip(whole_picture);
        canvas.fill(whole_picture, 0xff000000U | under.rgb);
        canvas.clip(clip);
        canvas.draw(PackedImage(image, part), {placed.left, placed.top}, ink);

        for (int y = placed.top - 1; y <= placed.bottom; ++y) {
            for (int x = placed.left - 1; x <= placed.right; ++x) {
                const Vec at{x, y};
                if (!whole_picture.contains(at)) continue;
                const Vec from{part.left + (ink.mirrored ? placed.right - 1 - x : x - placed.left),
                               part.top + y - placed.top};
                Pixel pixel = 0;
                if (placed.contains(at) && clip.contains(at))
                    pixel = ink.recoloured != nullptr ? lit[image.row(from.y)[from.x]] : image[from];
                for (const unsigned shift : {0U, 8U, 16U}) {
                    ASSERT_NEAR(canvas.pixel(at).rgb >> shift & 0xffU, channel_after(under, pixel, ink, shift), 2)
                        << "round " << round << " at " << x << ", " << y;
                }
            }
        }
    }
}

TEST_F(Canvassing, layers_make_the_same_picture_when_what_is_hidden_is_left_out) {
    Canvas layered;
    for (int round = 0; round < 40; ++round) {
        std::vector<PackedImage> images;
        for (int count = 0; count < 4; ++count) {
            const Image image = any_image(count > 0, 20);
            images.emplace_back(image, box_at({}, image.size()));
        }
        const Palette recoloured = any_palette();
        const auto paint = [&, start = random](Canvas& onto) {
            random = start;
            for (int count = 0; count < 60; ++count) {
                const Box area = box_at({between(-40, 120), between(-20, 40)}, {between(1, 200), between(1, 40)});
                Ink ink = any_ink();
                if (random.below(4) == 0) ink.recoloured = &recoloured;
                const int deed = random.below(40);
                if (deed == 0) onto.multiply(area, any_colour());
                if (deed % 10 == 1) onto.clip(deed == 1 ? area : whole_picture);
                if (deed % 5 == 2) onto.fill(area, recoloured.at(count), ink);
                if (deed % 5 > 2) onto.draw(images.at(random.below(4)), {area.left, area.top}, ink);
            }
        };
        paint(canvas);
        layered.paint_layers([&] { paint(layered); });
        ASSERT_TRUE(layered.pixels({0, 0, 330, 90}) == canvas.pixels({0, 0, 330, 90})) << "round " << round;
    }
}

TEST(Layers, that_end_in_an_error_are_dropped_and_the_canvas_draws_again) {
    Canvas canvas;
    const auto fail = [&] {
        canvas.fill({0, 0, 2, 1}, 0xffff0000);
        throw std::runtime_error("a bad atlas");
    };
    EXPECT_THROW(canvas.paint_layers(fail), std::runtime_error);
    canvas.fill({1, 0, 2, 1}, 0xff00ff00);
    EXPECT_EQ(canvas.pixel({1, 0}), Colour{0x00ff00});
    canvas.paint_layers([] {});
    EXPECT_EQ(canvas.pixel({0, 0}), Colour{});
}

TEST(Layers, lose_the_rows_that_opaque_strokes_hide_between_them) {
    constexpr Pixel red = 0xffff0000;
    std::array<Stroke, 6> strokes{{
        {.area = {60, 5, 70, 10}, .fill = red},
        {.area = {60, 0, 70, 30}, .fill = red},
        {.area = {0, 0, 63, 10}, .fill = red},
        {.area = {63, 0, 200, 12}, .fill = red},
        {.area = {0, 25, 200, 40}, .fill = red},
        {.area = whole_picture, .ink = {.alpha = 254}, .fill = red},
    }};
    trim_hidden_rows(strokes);
    EXPECT_EQ(size_of(strokes[0].area).y, 0);
    EXPECT_EQ(strokes[1].area, (Box{60, 10, 70, 25}));
    EXPECT_EQ(strokes[2].area, (Box{0, 0, 63, 10}));
}

TEST(PackedImage, keeps_only_what_is_painted) {
    Bitmap bitmap({20, 10});
    EXPECT_EQ(PackedImage(bitmap).painted_part(), Box{});
    bitmap[{12, 2}] = bitmap[{3, 6}] = 0xff123456;
    EXPECT_EQ(PackedImage(bitmap).painted_part(), (Box{3, 2, 13, 7}));
    EXPECT_EQ(PackedImage(bitmap).size(), bitmap.size());
}

}  // namespace
}  // namespace dusk

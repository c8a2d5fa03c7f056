#include "app/window/enlarge.hpp"

#include <SDL_surface.h>
#include <gtest/gtest.h>

#include "view/paint/sdl_handle.hpp"

namespace dusk {
namespace {

SdlHandle<SDL_Surface> window_of(Vec size, Uint32 format = SDL_PIXELFORMAT_RGB888) {
    return SdlHandle<SDL_Surface>(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, format));
}

TEST(Enlarge, EachPixelBecomesASquareAndTheBarsAreLeftAlone) {
    Canvas canvas;
    for (int y = 0; y < picture_height; ++y) {
        for (int x = 0; x < picture_width; x += 3) canvas.fill(box_at({x, y}, {1, 1}), 0xff000001U + 700 * y + x);
    }
    for (const int scale : {1, 2, 3}) {
        const Box area = box_at({5, 2}, {picture_width * scale, picture_height * scale});
        const auto window = window_of({area.right + 4, area.bottom + 1});
        ASSERT_TRUE(enlarge_onto(canvas, *window, area));
        int wrong = 0;
        for (int y = 0; y < window->h; ++y) {
            const Pixel* row = static_cast<const Pixel*>(window->pixels) + std::ptrdiff_t{y} * window->w;
            for (int x = 0; x < window->w; ++x) {
                const Colour wanted = area.contains(Vec{x, y})
                                          ? canvas.pixel({(x - area.left) / scale, (y - area.top) / scale})
                                          : Colour{};
                wrong += (row[x] & 0xffffffU) != wanted.rgb ? 1 : 0;
            }
        }
        EXPECT_EQ(wrong, 0) << scale;
    }
}

TEST(Enlarge, WhatItCannotDoIsLeftToSdl) {
    const Canvas canvas;
    EXPECT_FALSE(enlarge_onto(canvas, *window_of({960, 540}), {0, 0, 960, 540}));
    EXPECT_FALSE(enlarge_onto(canvas, *window_of({1280, 700}), {0, 0, 1280, 720}));
    EXPECT_FALSE(enlarge_onto(canvas, *window_of({640, 360}, SDL_PIXELFORMAT_BGR888), whole_picture));
}

}  // namespace
}  // namespace dusk

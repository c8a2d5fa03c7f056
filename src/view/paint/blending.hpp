// Arithmetic on pixels. Red and blue are worked on together, as the two halves of one number, and then the other two.
#pragma once

#include <cstring>
#include <span>

#include "view/paint/colours.hpp"
#include "view/paint/pixel.hpp"

namespace dusk {

// GCC on Linux can compile a function twice, and the loader picks the one that suits the processor. All that it calls
// is inlined, because the two pass vectors in different ways.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define DUSKPASS_ALSO_FOR_AVX2 [[gnu::target_clones("avx2", "default"), gnu::flatten]]
inline constexpr int pixels_at_once = 8;
#else
#define DUSKPASS_ALSO_FOR_AVX2
inline constexpr int pixels_at_once = 4;
#endif

inline constexpr Pixel halves = 0x00ff00ff;

/// GCC and Clang give this the operators of a number, in the processor's vector instructions.
using PixelVector [[gnu::vector_size(pixels_at_once * sizeof(Pixel))]] = Pixel;

/// In 16 bits, since not every processor can multiply several whole pixels at once.
inline PixelVector halves_by_halves(PixelVector one, PixelVector other) {
    using HalfVector [[gnu::vector_size(sizeof(PixelVector))]] = std::uint16_t;
    return reinterpret_cast<PixelVector>(reinterpret_cast<HalfVector>(one) * reinterpret_cast<HalfVector>(other));
}

constexpr Pixel halves_times(Pixel pair, Pixel alpha) { return pair * alpha; }
inline PixelVector halves_times(PixelVector pairs, PixelVector alphas) {
    return halves_by_halves(pairs, alphas | alphas << 16U);
}

template <class Pixels>
constexpr Pixels halves_over_255(Pixels pair) {
    pair += 0x00800080U;
    return (pair + (pair >> 8U & halves)) >> 8U & halves;
}

template <class Pixels>
constexpr Pixels scaled(Pixels pixel, Pixels alpha) {
    return halves_over_255(halves_times(pixel & halves, alpha)) |
           halves_over_255(halves_times(pixel >> 8U & halves, alpha)) << 8U;
}

constexpr Pixel multiplied(Pixel pixel, Colour by) {
    const Colour own{pixel};
    return halves_over_255(Pixel{own.red()} * by.red() << 16U | Pixel{own.blue()} * by.blue()) |
           halves_over_255(Pixel{own.green()} * by.green()) << 8U;
}

inline PixelVector multiplied(PixelVector pixels, Colour by) {
    const auto times = [](PixelVector pairs, Pixel factors) {
        return halves_over_255(halves_by_halves(pairs & halves, PixelVector{} + factors));
    };
    return times(pixels, by.rgb & halves) | times(pixels >> 8U, by.green()) << 8U;
}

/// For an `over` that is clear or opaque.
inline constexpr auto covered = [](auto under, auto over) { return under ^ ((under ^ over) & -(over >> 31U)); };

// In both of these, the colour of `over` has been multiplied by its alpha already.
inline constexpr auto blended = [](auto under, auto over) { return over + scaled(under, ~over >> 24U); };
inline constexpr auto added = [](auto under, auto over) {
    const auto sum = [](auto old, auto laid) {
        const auto pair = (old & halves) + (laid & halves);
        const auto carries = pair & 0x01000100U;
        return (pair | (carries - (carries >> 8U))) & halves;
    };
    return sum(under, over) | sum(under >> 8U, over >> 8U) << 8U;
};

/// Lays `over` on `under` by one of those three, or another that takes one pixel or a vector of them.
inline void mix_row(std::span<Pixel> under, const Pixel* over, const auto& mix) {
    std::size_t x = 0;
    for (; x + pixels_at_once <= under.size(); x += pixels_at_once) {
        PixelVector old;
        PixelVector laid;
        std::memcpy(&old, &under[x], sizeof old);
        std::memcpy(&laid, over + x, sizeof laid);
        old = mix(old, laid);
        std::memcpy(&under[x], &old, sizeof old);
    }
    for (; x < under.size(); ++x) under[x] = mix(under[x], over[x]);
}

}  // namespace dusk

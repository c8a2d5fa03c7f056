// SDL has quick ways to copy pixels for x86 and ARM, and none for WebAssembly. These do four pixels at a time, for the
// three kinds of copy in which a frame spends most of its time. The linker's --wrap puts them in.
#include <wasm_simd128.h>

#include "video/SDL_blit.h"

enum { pixels_at_a_time = 4, pixel_bytes = 4 };

/// Gives the four pixels that result from laying `from` on `to`. `tone` holds the texture's colour and alpha, twice.
typedef v128_t (*Mix)(v128_t from, v128_t to, v128_t tone);

static inline __attribute__((always_inline)) void blit(const SDL_BlitInfo* info, Mix mix) {
    const v128_t tone = wasm_u16x8_make(info->b, info->g, info->r, info->a, info->b, info->g, info->r, info->a);
    for (int row = 0; row < info->dst_h; ++row) {
        const Uint8* from = info->src + row * info->src_pitch;
        Uint8* to = info->dst + row * info->dst_pitch;
        int left = info->dst_w;
        for (; left >= pixels_at_a_time; left -= pixels_at_a_time, from += sizeof(v128_t), to += sizeof(v128_t)) {
            wasm_v128_store(to, mix(wasm_v128_load(from), wasm_v128_load(to), tone));
        }
        for (; left > 0; --left, from += pixel_bytes, to += pixel_bytes) {
            wasm_v128_store32_lane(to, mix(wasm_v128_load32_zero(from), wasm_v128_load32_zero(to), tone), 0);
        }
    }
}

static inline v128_t over_255(v128_t value) {
    return wasm_u16x8_shr(wasm_i16x8_add(wasm_i16x8_add(value, wasm_u16x8_splat(1)), wasm_u16x8_shr(value, 8)), 8);
}

/// Two pixels, with 16 bits for each channel.
static inline v128_t blend_two(v128_t from, v128_t to, v128_t tone) {
    const v128_t toned = over_255(wasm_i16x8_mul(from, tone));
    const v128_t alpha = wasm_i16x8_shuffle(toned, toned, 3, 3, 3, 3, 7, 7, 7, 7);
    const v128_t rest = wasm_i16x8_sub(wasm_u16x8_splat(255), alpha);
    return over_255(wasm_i16x8_add(wasm_i16x8_mul(toned, alpha), wasm_i16x8_mul(to, rest)));
}

static inline v128_t blended(v128_t from, v128_t to, v128_t tone) {
    if (!wasm_v128_any_true(wasm_u32x4_shr(from, 24))) return to;  // most of a sprite is clear
    return wasm_u8x16_narrow_i16x8(
        blend_two(wasm_u16x8_extend_low_u8x16(from), wasm_u16x8_extend_low_u8x16(to), tone),
        blend_two(wasm_u16x8_extend_high_u8x16(from), wasm_u16x8_extend_high_u8x16(to), tone));
}

static inline v128_t unchanged(v128_t from, v128_t to, v128_t tone) { return from; }

static inline v128_t red_and_blue_swapped(v128_t from, v128_t to, v128_t tone) {
    return wasm_i8x16_shuffle(from, from, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
}

static void blit_blended(SDL_BlitInfo* info) { blit(info, blended); }
static void blit_unchanged(SDL_BlitInfo* info) { blit(info, unchanged); }
static void blit_swapped(SDL_BlitInfo* info) { blit(info, red_and_blue_swapped); }

int __real_SDL_CalculateBlit(SDL_Surface* surface);

int __wrap_SDL_CalculateBlit(SDL_Surface* surface) {
    if (__real_SDL_CalculateBlit(surface) != 0) return -1;
    SDL_BlitMap* map = surface->map;
    const Uint32 from = surface->format->format;
    const Uint32 to = map->dst->format->format;
    const int flags = map->info.flags;
    if (from == SDL_PIXELFORMAT_ARGB8888 && to == SDL_PIXELFORMAT_RGB888) {
        if (flags == 0) map->data = blit_unchanged;
        if ((flags & ~(SDL_COPY_MODULATE_COLOR | SDL_COPY_MODULATE_ALPHA)) == SDL_COPY_BLEND) map->data = blit_blended;
    }
    if (from == SDL_PIXELFORMAT_RGB888 && to == SDL_PIXELFORMAT_BGR888 && flags == 0) map->data = blit_swapped;
    return 0;
}

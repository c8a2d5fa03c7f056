// A page wants red and blue the other way round, and SDL has no quick way to swap them in WebAssembly. This does four
// pixels at a time. The linker's --wrap puts it in.
#include <wasm_simd128.h>

#include "video/SDL_blit.h"

enum { pixels_at_a_time = 4, pixel_bytes = 4 };

static inline v128_t swapped(v128_t from) {
    return wasm_i8x16_shuffle(from, from, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
}

static void blit_swapped(SDL_BlitInfo* info) {
    for (int row = 0; row < info->dst_h; ++row) {
        const Uint8* from = info->src + row * info->src_pitch;
        Uint8* to = info->dst + row * info->dst_pitch;
        int left = info->dst_w;
        for (; left >= pixels_at_a_time; left -= pixels_at_a_time, from += sizeof(v128_t), to += sizeof(v128_t)) {
            wasm_v128_store(to, swapped(wasm_v128_load(from)));
        }
        for (; left > 0; --left, from += pixel_bytes, to += pixel_bytes) {
            wasm_v128_store32_lane(to, swapped(wasm_v128_load32_zero(from)), 0);
        }
    }
}

int __real_SDL_CalculateBlit(SDL_Surface* surface);

int __wrap_SDL_CalculateBlit(SDL_Surface* surface) {
    if (__real_SDL_CalculateBlit(surface) != 0) return -1;
    SDL_BlitMap* map = surface->map;
    const Uint32 from = surface->format->format;
    const Uint32 to = map->dst->format->format;
    if (from == SDL_PIXELFORMAT_RGB888 && to == SDL_PIXELFORMAT_BGR888 && map->info.flags == 0) map->data = blit_swapped;
    return 0;
}

#include "view/paint/bitmap.hpp"

#include <SDL_render.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace dusk {

Box Bitmap::painted_part() const {
    Box found{size_.x, size_.y, 0, 0};
    for (int y = 0; y < size_.y; ++y) {
        int left = 0;
        int right = size_.x;
        while (left < right && is_clear((*this)[{left, y}])) ++left;
        while (left < right && is_clear((*this)[{right - 1, y}])) --right;
        if (left < right)
            found = {std::min(found.left, left), std::min(found.top, y), std::max(found.right, right), y + 1};
    }
    return found.bottom > 0 ? found : Box{};
}

bool Bitmap::is_opaque_in(Box area) const {
    for (int y = area.top; y < area.bottom; ++y) {
        const auto pixels = row(y).subspan(area.left, area.right - area.left);
        if (!std::ranges::all_of(pixels, [](Pixel pixel) { return is_opaque(pixel); })) return false;
    }
    return true;
}

SdlHandle<SDL_Texture> Bitmap::to_texture(SDL_Renderer* renderer, Box area) const {
    SdlHandle<SDL_Texture> texture(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                                     area.right - area.left, area.bottom - area.top));
    if (!texture) throw std::runtime_error(fmt::format("cannot make a texture: {}", SDL_GetError()));
    SDL_UpdateTexture(texture.get(), nullptr, &(*this)[{area.left, area.top}], size_.x * int{sizeof(Pixel)});
    return texture;
}

}  // namespace dusk

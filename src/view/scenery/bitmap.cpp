#include "view/scenery/bitmap.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "view/paint/sdl_calls.hpp"

namespace dusk {
namespace {

int pitch_of(const Bitmap& bitmap) { return bitmap.size().x * static_cast<int>(sizeof(Bitmap::Pixel)); }

Box without_clear_margins(const Bitmap& bitmap, Box area) {
    Box found{area.right, area.bottom, area.left, area.top};
    for (int y = area.top; y < area.bottom; ++y) {
        int left = area.left;
        int right = area.right;
        while (left < right && Bitmap::is_clear(bitmap[{left, y}])) ++left;
        while (left < right && Bitmap::is_clear(bitmap[{right - 1, y}])) --right;
        if (left < right)
            found = {std::min(found.left, left), std::min(found.top, y), std::max(found.right, right), y + 1};
    }
    return found;
}

bool has_holes(const Bitmap& bitmap, Box area) {
    for (int y = area.top; y < area.bottom; ++y) {
        const Bitmap::Pixel* row = &bitmap[{area.left, y}];
        if (!std::all_of(row, row + size_of(area).x, Bitmap::is_opaque)) return true;
    }
    return false;
}

}  // namespace

Bitmap::Bitmap(const std::filesystem::path& file) {
    const SdlHandle<SDL_Surface> image = load_image(file);
    size_ = {image->w, image->h};
    pixels_.resize(index({0, size_.y}));
    const SdlHandle<SDL_Surface> ours(SDL_CreateRGBSurfaceWithFormatFrom(pixels_.data(), size_.x, size_.y, 32,
                                                                         pitch_of(*this), SDL_PIXELFORMAT_ARGB8888));
    SDL_SetSurfaceBlendMode(image.get(), SDL_BLENDMODE_NONE);
    SDL_BlitSurface(image.get(), nullptr, ours.get(), nullptr);
}

Patch::Patch(SDL_Renderer* renderer, const Bitmap& bitmap, Box area) : area_(without_clear_margins(bitmap, area)) {
    const Vec size = size_of(area_);
    if (size.x <= 0) return;
    texture_.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, size.x, size.y));
    if (!texture_) throw std::runtime_error(fmt::format("cannot make a texture: {}", SDL_GetError()));
    SDL_UpdateTexture(texture_.get(), nullptr, &bitmap[{area_.left, area_.top}], pitch_of(bitmap));
    SDL_SetTextureBlendMode(texture_.get(), has_holes(bitmap, area_) ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
}

void Patch::draw(Painter& painter, Vec corner) const {
    if (texture_) painter.texture(texture_.get(), area_.moved(corner));
}

}  // namespace dusk

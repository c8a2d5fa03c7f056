#include "view/scenery/bitmap.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "content/file_error.hpp"

namespace dusk {
namespace {

int pitch_of(const Bitmap& bitmap) { return bitmap.size().x * static_cast<int>(sizeof(Bitmap::Pixel)); }

Box without_clear_margins(const Bitmap& bitmap, Box area) {
    Box found{area.right, area.bottom, area.left, area.top};
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            if (Bitmap::is_clear(bitmap[{x, y}])) continue;
            found = {std::min(found.left, x), std::min(found.top, y), std::max(found.right, x + 1), y + 1};
        }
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
    const std::u8string name = file.u8string();
    const SdlHandle<SDL_Surface> loaded(IMG_Load(std::string(name.begin(), name.end()).c_str()));
    const SdlHandle<SDL_Surface> image(loaded ? SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0)
                                              : nullptr);
    if (!image)
        throw FileError(file, 1, fmt::format("cannot load this image, which should be a PNG: {}", IMG_GetError()));

    size_ = {image->w, image->h};
    pixels_.resize(index({0, size_.y}));
    SDL_ConvertPixels(size_.x, size_.y, SDL_PIXELFORMAT_ARGB8888, image->pixels, image->pitch, SDL_PIXELFORMAT_ARGB8888,
                      pixels_.data(), pitch_of(*this));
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

#include "view/paint/image.hpp"

#include "view/paint/sdl_calls.hpp"

namespace dusk {
namespace {

Palette palette_of(SDL_Surface* surface) {
    Palette palette{};
    const SDL_Palette& own = *surface->format->palette;
    for (int index = 0; index < own.ncolors; ++index) {
        const auto [red, green, blue, alpha] = own.colors[index];
        palette.at(index) = Pixel{alpha} << 24U | Pixel{red} << 16U | Pixel{green} << 8U | blue;
    }
    if (Uint32 clear = 0; SDL_GetColorKey(surface, &clear) == 0) palette.at(clear) = 0;
    return palette;
}

}  // namespace

Image::Image(const std::filesystem::path& file) : surface_(load_image(file)) {
    if (surface_->format->format == SDL_PIXELFORMAT_INDEX8) {
        palette_ = std::make_shared<const Palette>(palette_of(surface_.get()));
    } else {
        surface_.reset(SDL_ConvertSurfaceFormat(surface_.get(), SDL_PIXELFORMAT_ARGB8888, 0));
        if (!surface_) throw FileError(file, 1, "cannot use this image: " + last_sdl_error());
    }
    size_ = {surface_->w, surface_->h};
    pitch_ = static_cast<std::size_t>(surface_->pitch);
    bytes_ = {static_cast<const std::uint8_t*>(surface_->pixels), pitch_ * size_.y};
}

}  // namespace dusk

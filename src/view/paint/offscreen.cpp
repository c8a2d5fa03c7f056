#include "view/paint/offscreen.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <stdexcept>

#include "content/file_error.hpp"

namespace dusk {

Offscreen::Offscreen()
    : surface_(SDL_CreateRGBSurfaceWithFormat(0, picture_width, picture_height, 32, SDL_PIXELFORMAT_RGB888)),
      renderer_(SDL_CreateSoftwareRenderer(surface_.get())) {
    if (!renderer_) throw std::runtime_error(std::string("cannot make a picture in memory: ") + SDL_GetError());
}

Colour Offscreen::pixel(Vec at) const {
    const SDL_Rect spot{at.x, at.y, 1, 1};
    Uint32 rgb = 0;
    SDL_RenderReadPixels(renderer(), &spot, SDL_PIXELFORMAT_RGB888, &rgb, sizeof rgb);
    return {rgb & 0xffffffU};
}

void Offscreen::save(const std::filesystem::path& file) const {
    SDL_RenderFlush(renderer());
    const std::u8string name = file.u8string();
    if (IMG_SavePNG(surface_.get(), std::string(name.begin(), name.end()).c_str()) != 0) {
        throw FileError(file, 1, "cannot write this picture; its folder must exist and be writable");
    }
}

}  // namespace dusk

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

std::vector<Colour> Offscreen::pixels(Box area) const {
    const SDL_Rect rect{area.left, area.top, size_of(area).x, size_of(area).y};
    std::vector<Colour> found(static_cast<std::size_t>(rect.w) * rect.h);
    SDL_RenderReadPixels(renderer(), &rect, SDL_PIXELFORMAT_RGB888, found.data(), rect.w * int{sizeof(Colour)});
    for (Colour& colour : found) colour.rgb &= 0xffffffU;
    return found;
}

void Offscreen::save(const std::filesystem::path& file) const {
    SDL_RenderFlush(renderer());
    const std::u8string name = file.u8string();
    if (IMG_SavePNG(surface_.get(), std::string(name.begin(), name.end()).c_str()) != 0) {
        throw FileError(file, 1, "cannot write this picture; its folder must exist and be writable");
    }
}

}  // namespace dusk

#include "view/paint/offscreen.hpp"

#include <stdexcept>

#include "view/paint/sdl_calls.hpp"

namespace dusk {

Offscreen::Offscreen()
    : surface_(SDL_CreateRGBSurfaceWithFormat(0, picture_width, picture_height, 32, SDL_PIXELFORMAT_RGB888)),
      renderer_(SDL_CreateSoftwareRenderer(surface_.get())) {
    if (!renderer_) throw std::runtime_error(std::string("cannot make a picture in memory: ") + SDL_GetError());
}

std::vector<Colour> Offscreen::pixels(Box area) const {
    const SDL_Rect rect = to_rect(area);
    std::vector<Colour> found(static_cast<std::size_t>(rect.w) * rect.h);
    SDL_RenderReadPixels(renderer(), &rect, SDL_PIXELFORMAT_RGB888, found.data(), rect.w * int{sizeof(Colour)});
    for (Colour& colour : found) colour.rgb &= 0xffffffU;
    return found;
}

void Offscreen::save(const std::filesystem::path& file) const {
    SDL_RenderFlush(renderer());
    if (IMG_SavePNG(surface_.get(), file.string().c_str()) != 0) {
        throw FileError(file, 1, "cannot write this picture; its folder must exist and be writable");
    }
}

}  // namespace dusk

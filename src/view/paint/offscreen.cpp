#include "view/paint/offscreen.hpp"

#include <stdexcept>

#include "content/output_file.hpp"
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

// Through memory, because SDL_image does not notice a full disk.
void Offscreen::save(const std::filesystem::path& file) const {
    SDL_RenderFlush(renderer());
    std::string png(static_cast<std::size_t>(2 * surface_->pitch) * picture_height, '\0');  // ample for any picture
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> memory(
        SDL_RWFromMem(png.data(), static_cast<int>(png.size())), SDL_RWclose);
    if (IMG_SavePNG_RW(surface_.get(), memory.get(), 0) != 0) throw FileError(file, 1, IMG_GetError());
    png.resize(static_cast<std::size_t>(SDL_RWtell(memory.get())));
    OutputFile(file).write(png);
}

}  // namespace dusk

#include "view/paint/screenshot.hpp"

#include "content/output_file.hpp"
#include "view/paint/sdl_calls.hpp"

namespace dusk {

// Through memory, because SDL_image does not notice a full disk.
void save_screenshot(const Canvas& canvas, const std::filesystem::path& file) {
    constexpr int pitch = picture_width * int{sizeof(Colour)};
    std::vector<Colour> pixels = canvas.pixels(whole_picture);
    const SdlHandle<SDL_Surface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.data(), picture_width, picture_height, 32, pitch, SDL_PIXELFORMAT_RGB888));
    std::string png(std::size_t{2} * pitch * picture_height, '\0');  // ample for any picture
    const std::unique_ptr<SDL_RWops, int (*)(SDL_RWops*)> memory(
        SDL_RWFromMem(png.data(), static_cast<int>(png.size())), SDL_RWclose);
    if (IMG_SavePNG_RW(surface.get(), memory.get(), 0) != 0) throw FileError(file, 1, IMG_GetError());
    png.resize(static_cast<std::size_t>(SDL_RWtell(memory.get())));
    OutputFile(file).write(png);
}

}  // namespace dusk

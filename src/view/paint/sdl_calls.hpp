// For the few files that call SDL themselves.
#pragma once

#include <SDL.h>
#include <SDL_image.h>

#include <filesystem>

#include "content/file_error.hpp"
#include "view/paint/sdl_handle.hpp"

namespace dusk {

/// Throws FileError.
inline SdlHandle<SDL_Surface> load_image(const std::filesystem::path& file) {
    [[maybe_unused]] static const int once = IMG_Init(IMG_INIT_PNG);  // or two threads could race to do it
    SdlHandle<SDL_Surface> image(IMG_Load(file.string().c_str()));
    if (!image)
        throw FileError(file, 1, std::string("cannot load this image, which should be a PNG: ") + IMG_GetError());
    return image;
}

}  // namespace dusk

// For the few files that call SDL themselves.
#pragma once

#include <SDL.h>
#include <SDL_image.h>

#include <filesystem>

#include "content/file_error.hpp"
#include "view/paint/sdl_handle.hpp"

namespace dusk {

/// SDL keeps an error's text for each thread, and frees it by itself only in the threads that it started.
inline std::string last_sdl_error() {
    struct FreedWithThread {
        ~FreedWithThread() { SDL_TLSCleanup(); }
    };
    thread_local const FreedWithThread error_text;
    return SDL_GetError();
}

/// Throws FileError.
inline SdlHandle<SDL_Surface> load_image(const std::filesystem::path& file) {
    [[maybe_unused]] static const int once = IMG_Init(IMG_INIT_PNG);  // or two threads could race to do it
    SdlHandle<SDL_Surface> image(IMG_Load(file.string().c_str()));
    if (!image) throw FileError(file, 1, "cannot load this image, which should be a PNG: " + last_sdl_error());
    return image;
}

}  // namespace dusk

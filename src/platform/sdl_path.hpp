#pragma once

#include <SDL_stdinc.h>

#include <filesystem>
#include <memory>

namespace dusk::platform {

/// Frees SDL's text. Empty where SDL has none to give.
inline std::filesystem::path take_path(char* from_sdl) {
    const std::unique_ptr<char, void (*)(void*)> text(from_sdl, SDL_free);
    return text ? text.get() : "";
}

}  // namespace dusk::platform

#include <SDL_filesystem.h>

#include "platform/platform.hpp"
#include "platform/sdl_path.hpp"

namespace dusk::platform {

std::filesystem::path program_folder() { return take_path(SDL_GetBasePath()); }

std::filesystem::path players_folder() { return take_path(SDL_GetPrefPath("", "duskpass")); }

std::filesystem::path font_file() { return program_folder() / "wenquanyi_9pt.pcf"; }

}  // namespace dusk::platform

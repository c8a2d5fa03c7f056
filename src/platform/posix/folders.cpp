#include <SDL_filesystem.h>

#include <cstdlib>

#include "platform/platform.hpp"
#include "platform/sdl_path.hpp"

namespace dusk::platform {

std::filesystem::path program_folder() { return take_path(SDL_GetBasePath()); }

// SDL would take an empty XDG_DATA_HOME for the root of the disk, where the standard says that it means unset.
std::filesystem::path players_folder() {
    const char* data_home = SDL_getenv("XDG_DATA_HOME");
    if (data_home != nullptr && *data_home == '\0') unsetenv("XDG_DATA_HOME");
    return take_path(SDL_GetPrefPath("", "duskpass"));
}

std::filesystem::path font_file() { return DUSKPASS_FONT; }

}  // namespace dusk::platform

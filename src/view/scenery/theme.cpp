#include "view/scenery/theme.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "content/file_error.hpp"

namespace dusk {
namespace {

std::filesystem::path folder_of(const Gallery& gallery, const Theme& theme) {
    return gallery.folder() / "scenery" / theme.name;
}

const Atlas& trimmings_of(Gallery& gallery, const Theme& theme) {
    return gallery.atlas(fmt::format("scenery/{}/trimmings", theme.name));
}

}  // namespace

ThemePictures::ThemePictures(Gallery& gallery, const Theme& theme)
    : name(theme.name),
      backdrop(gallery.renderer(), folder_of(gallery, theme), parallaxes),
      pit_mist(gallery.renderer(), folder_of(gallery, theme) / "pit.png"),
      rock_cutter(folder_of(gallery, theme)),
      trimmings(trimmings_of(gallery, theme)),
      air(trimmings_of(gallery, theme), theme.breeze) {}

const Theme& theme_of(const Level& level) {
    std::vector<std::string_view> names;
    for (const Theme& theme : themes) {
        if (theme.name == level.theme) return theme;
        names.push_back(theme.name);
    }
    throw FileError(level.file, level.theme_line,
                    fmt::format("there is no theme '{}'; use one of {}", level.theme, fmt::join(names, ", ")));
}

}  // namespace dusk

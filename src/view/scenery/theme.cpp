#include "view/scenery/theme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>

#include "content/file_error.hpp"

namespace dusk {
namespace {

AssetFolders folder_of(const Atlases& atlases, const Theme& theme) {
    return atlases.folders() / "scenery" / theme.name;
}

const Atlas& trimmings_of(Atlases& atlases, const Theme& theme) {
    return atlases.atlas(fmt::format("scenery/{}/trimmings", theme.name));
}

}  // namespace

ThemePictures::ThemePictures(Atlases& atlases, const Theme& theme)
    : name(theme.name),
      backdrop(folder_of(atlases, theme), parallaxes),
      pit_mist(folder_of(atlases, theme).find("pit.png"), Daylight(folder_of(atlases, theme))),
      haze(folder_of(atlases, theme).find("haze.png")),
      rock_cutter(folder_of(atlases, theme), theme.is_paved),
      trimmings(trimmings_of(atlases, theme)),
      air(trimmings_of(atlases, theme), theme.breeze),
      details(atlases.atlas(fmt::format("scenery/{}/details", theme.name))) {}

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

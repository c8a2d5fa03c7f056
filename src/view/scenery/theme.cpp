#include "view/scenery/theme.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>

#include "content/file_error.hpp"
#include "platform/host.hpp"

namespace dusk {
namespace {

constexpr std::array atlases_in_a_theme{"trimmings", "details"};

AssetFolders folder_of(const Atlases& atlases, const Theme& theme) {
    return atlases.folders() / "scenery" / theme.name;
}

std::string atlas_of(const Theme& theme, std::string_view name) {
    return fmt::format("scenery/{}/{}", theme.name, name);
}

/// Other threads read the trimmings, the details and the rock, while the backdrop is read.
std::future<RockCutter> start_reading(Atlases& atlases, const Theme& theme) {
    for (const char* name : atlases_in_a_theme) atlases.preload(atlas_of(theme, name));
    return std::async(platform::job_launch_policy(),
                      [folder = folder_of(atlases, theme), &theme] { return RockCutter(folder, theme.is_paved); });
}

}  // namespace

ThemePictures::ThemePictures(Atlases& atlases, const Theme& theme)
    : ThemePictures(atlases, theme, start_reading(atlases, theme)) {}

ThemePictures::ThemePictures(Atlases& atlases, const Theme& theme, std::future<RockCutter> loading_rock)
    : name(theme.name),
      backdrop(folder_of(atlases, theme), parallaxes),
      pit_mist(folder_of(atlases, theme).find("pit.png"), Daylight(folder_of(atlases, theme))),
      haze(folder_of(atlases, theme).find("haze.png")),
      rock_cutter(loading_rock.get()),
      trimmings(atlases.atlas(atlas_of(theme, "trimmings"))),
      air(atlases.atlas(atlas_of(theme, "trimmings")), theme.breeze),
      details(atlases.atlas(atlas_of(theme, "details"))) {}

void forget_atlases_of(const Theme& theme, Atlases& atlases) {
    for (const char* name : atlases_in_a_theme) atlases.forget(atlas_of(theme, name));
}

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

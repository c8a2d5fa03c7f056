// The text of settings.toml. docs/playing.md describes the format.
#pragma once

#include <filesystem>
#include <string>

#include "app/bindings.hpp"
#include "game/preferences.hpp"

namespace dusk {

inline constexpr int settings_format = 1;

struct Settings {
    Preferences preferences;
    Bindings bindings;

    bool operator==(const Settings&) const = default;
};

std::string write_settings(const Settings& settings);
/// What the file leaves out is as usual. Throws a FileError for one that is damaged or from a newer game.
Settings read_settings(const std::filesystem::path& file);

}  // namespace dusk

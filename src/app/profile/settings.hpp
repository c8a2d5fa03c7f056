// The text of settings.toml. docs/files.md describes the format.
#pragma once

#include <filesystem>
#include <string>

#include "app/input/bindings.hpp"
#include "game/preferences.hpp"

namespace dusk {

inline constexpr int settings_format = 1;

/// The buttons that were added after settings files were first released, and that such a file cannot list.
inline constexpr Buttons newer_buttons =
    buttons_where([](const ButtonRow& row) { return row.button > Button::cancel; });

struct Settings {
    Preferences preferences;
    Bindings bindings;
    std::string language;  // empty until one is chosen, and the game then follows the system

    bool operator==(const Settings&) const = default;
};

std::string write_settings(const Settings& settings);
/// What the file leaves out is as usual. Throws a FileError for one that is damaged or from a newer game.
/// A `newer` button that it leaves out does without any default key that the file uses for another.
Settings read_settings(const std::filesystem::path& path, Buttons newer = newer_buttons);
Settings parse_settings(std::string_view text, const std::filesystem::path& path, Buttons newer = newer_buttons);

/// `settings`, with whatever differs from `before` to `after`. The keys count as one choice, since they must not clash.
Settings with_changes(Settings settings, const Settings& before, const Settings& after);

}  // namespace dusk

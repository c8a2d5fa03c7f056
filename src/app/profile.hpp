#pragma once

#include <functional>

#include "app/settings.hpp"
#include "content/assets.hpp"
#include "game/world/save.hpp"

namespace dusk {

/// Writes beside the file and then renames, so that the old one is whole until the new one is. Throws FileError.
void replace_file(const std::filesystem::path& file, std::string_view text);

/// The player's settings.toml and save.toml. No trouble with them stops the game, and one that could not be read is
/// never written, since a later game or a text editor may yet make sense of it.
class Profile {
public:
    enum class Keeps : std::uint8_t { settings, settings_and_save };

    /// Keeps nothing, and does not complain of it.
    Profile() = default;
    /// Reads what is in the folder. An empty path means that the system has none to give.
    Profile(const std::filesystem::path& folder, const Assets& assets, Keeps keeps);

    const Settings& settings() const { return settings_; }
    /// As it was at the start.
    const std::optional<Save>& saved() const { return saved_; }

    /// Writes them if they have changed.
    void keep(const Settings& settings, const Text& text);
    void keep(const Save& save, const Assets& assets);

    /// What the player should be told, since this was last called.
    std::vector<std::string> take_troubles() { return std::exchange(troubles_, {}); }

private:
    /// Gives the file back if it may be written.
    std::filesystem::path load(const std::filesystem::path& file, const std::string& if_bad,
                               const std::function<void(const std::filesystem::path&)>& read);
    void store(const std::filesystem::path& file, const std::string& contents, const std::string& if_failed);

    std::filesystem::path settings_file_;  // each is empty if it is not to be written
    std::filesystem::path save_file_;
    bool owes_a_reminder_ = false;  // that progress is not being saved
    Settings settings_;
    std::optional<Save> saved_;
    std::vector<std::string> troubles_;
};

}  // namespace dusk

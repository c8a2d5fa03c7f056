#pragma once

#include <memory>

#include "app/profile/settings.hpp"
#include "app/profile/trouble.hpp"
#include "content/assets.hpp"
#include "content/records_file.hpp"
#include "game/world/save.hpp"
#include "platform/background_jobs.hpp"

namespace dusk {

/// The player's settings.toml, save.toml and records.toml. No trouble with them stops the game or holds up a frame.
class Profile {
public:
    enum class Keeps : std::uint8_t { settings, settings_and_save };

    /// Keeps nothing, and does not complain of it.
    Profile() = default;
    /// Reads what is in the folder. An empty path means that the system has none to give.
    Profile(const std::filesystem::path& folder, const Assets& assets, Keeps keeps);

    const Settings& settings() const { return settings_; }
    /// As it was last read.
    const std::optional<Save>& saved() const { return saved_; }
    const RecordBook& records() const { return records_; }
    /// Reads the save again if something else has changed it, and says whether it did. If the disk still lacks
    /// progress that could not be written, this tries once more, and tells the player if that fails too.
    bool look_for_another_save(const Assets& assets);

    /// Writes them if they have changed.
    void store_settings(const Settings& settings);
    /// An empty save deletes the file.
    void store_save(const std::optional<Save>& save, const Assets& assets);
    /// Adds whatever is new or better. Nothing takes a record back.
    void store_records(const RecordBook& records);
    void finish_writing() const { writing_.wait(); }

    /// What the player should be told, since this was last called.
    std::vector<std::string> take_troubles(const Text& text);

private:
    struct Files;

    void read_save_file(const Assets& assets);

    std::shared_ptr<Files> files_;  // while a job is running, only the job may touch them
    BackgroundJobs<Trouble> writing_;
    bool keeps_save_ = false;
    bool owes_a_reminder_ = false;  // that progress is not being saved
    Settings settings_;
    std::optional<Save> saved_;
    RecordBook records_;
    std::vector<Trouble> troubles_;
};

}  // namespace dusk

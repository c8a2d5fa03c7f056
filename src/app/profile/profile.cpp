#include "app/profile/profile.hpp"

#include "app/profile/stored_file.hpp"
#include "content/file_error.hpp"
#include "content/save_file.hpp"
#include "platform/platform.hpp"

namespace dusk {
namespace {

Trouble kept_as(const std::filesystem::path& aside, std::string_view why) {
    return aside.empty() ? Trouble() : Trouble{.key = why, .file = aside};
}

}  // namespace

struct Profile::Files {
    /// Each gives what the player should be told.
    Trouble read(StoredFile& file, const StoredFile::Reader& reader, std::string_view if_damaged) const;
    Trouble write_settings_over_theirs(const Settings& mine);
    Trouble write_save_text(const std::string& save, std::string_view if_failed);
    Trouble write_records_with_theirs(const RecordBook& mine);

    StoredFile settings_file;
    StoredFile save_file;
    StoredFile records_file;
    Settings last_written{};  // this copy's own, without what another has changed
    std::optional<std::string> unwritten_save{};
};

Trouble Profile::Files::read(StoredFile& file, const StoredFile::Reader& reader, std::string_view if_damaged) const {
    try {
        file.read(reader);
        return {};
    } catch (const NewerFormat& error) {
        return {"profile.left_alone", error.what()};
    } catch (const FileError& error) {
        return {if_damaged, error.what()};
    }
}

// Only what this copy has changed is written, so that two copies do not undo each other's choices.
Trouble Profile::Files::write_settings_over_theirs(const Settings& mine) {
    const platform::FolderLock lock(settings_file.path().parent_path());
    const bool was_changed = settings_file.has_changed();
    Settings theirs = last_written;
    const auto reader = [&](const std::string& found) { theirs = parse_settings(found, settings_file.path()); };
    const bool is_understood = read(settings_file, reader, "profile.damaged_settings").empty();
    const bool keys_clash = theirs.bindings != last_written.bindings && mine.bindings != last_written.bindings;
    try {
        const std::filesystem::path aside =
            settings_file.write(write_settings(with_changes(theirs, last_written, mine)),
                                keys_clash ? OldFile::keep_aside : OldFile::discard);
        last_written = mine;
        if (aside.empty()) return was_changed ? Trouble{"profile.settings_merged"} : Trouble();
        return kept_as(aside, is_understood ? "profile.other_keys_kept" : "profile.damaged_file_kept");
    } catch (const std::runtime_error& error) {
        return {"profile.settings_not_kept", error.what()};
    }
}

Trouble Profile::Files::write_save_text(const std::string& save, std::string_view if_failed) {
    const platform::FolderLock lock(save_file.path().parent_path());
    const bool was_changed = save_file.has_changed();
    try {
        const std::filesystem::path aside = save_file.write(save);
        unwritten_save.reset();
        return kept_as(aside, was_changed ? "profile.other_save_kept" : "profile.damaged_file_kept");
    } catch (const std::runtime_error& error) {
        unwritten_save = save;
        return {if_failed, error.what()};
    }
}

// The file is read again first, since another copy of the game may have set records too.
Trouble Profile::Files::write_records_with_theirs(const RecordBook& mine) {
    const platform::FolderLock lock(records_file.path().parent_path());
    RecordBook theirs;
    const auto reader = [&](const std::string& found) { theirs = read_records(found, records_file.path()); };
    read(records_file, reader, "profile.damaged_records");
    try {
        return kept_as(records_file.write(write_records(merged(theirs, mine))), "profile.damaged_file_kept");
    } catch (const std::runtime_error& error) {
        return {"profile.records_not_kept", error.what()};
    }
}

Profile::Profile(const std::filesystem::path& folder, const Assets& assets, Keeps keeps) : owes_a_reminder_(true) {
    if (folder.empty()) {
        troubles_.push_back({"profile.no_folder"});
        return;
    }
    files_ = std::make_shared<Files>(Files{{folder / "settings.toml", settings_format},
                                           {folder / "save.toml", save_format},
                                           {folder / "records.toml", records_format}});
    const auto reader = [this](const std::string& text) {
        settings_ = parse_settings(text, files_->settings_file.path());
    };
    troubles_.push_back(files_->read(files_->settings_file, reader, "profile.damaged_settings"));
    files_->last_written = settings_;
    keeps_save_ = keeps == Keeps::settings_and_save;
    if (!keeps_save_) return;
    read_save_file(assets);
    const auto records_reader = [this](const std::string& text) {
        records_ = read_records(text, files_->records_file.path());
    };
    troubles_.push_back(files_->read(files_->records_file, records_reader, "profile.damaged_records"));
}

void Profile::read_save_file(const Assets& assets) {
    saved_.reset();
    const auto reader = [&](const std::string& text) {
        saved_ = read_save(text, files_->save_file.path(), assets.content);
    };
    troubles_.push_back(files_->read(files_->save_file, reader, "profile.damaged_save"));
}

bool Profile::look_for_another_save(const Assets& assets) {
    if (!keeps_save_ || writing_.is_busy()) return false;
    if (const std::optional<std::string> save = files_->unwritten_save) {
        if (!std::exchange(owes_a_reminder_, false)) return false;
        writing_.add([files = files_, save = *save] { return files->write_save_text(save, "profile.only_in_memory"); });
        return false;
    }
    if (!files_->save_file.has_changed()) return false;
    troubles_.push_back({"profile.save_changed"});
    read_save_file(assets);
    return true;
}

void Profile::store_settings(const Settings& settings) {
    if (settings == settings_) return;
    settings_ = settings;
    if (files_) writing_.add([files = files_, settings] { return files->write_settings_over_theirs(settings); });
}

void Profile::store_save(const std::optional<Save>& save, const Assets& assets) {
    if (!keeps_save_) {
        if (std::exchange(owes_a_reminder_, false)) troubles_.push_back({"profile.not_saving"});
    } else if (save) {
        owes_a_reminder_ = true;  // if this should fail
        writing_.add([files = files_, text = write_save(*save, assets.content)] {
            return files->write_save_text(text, "profile.save_not_kept");
        });
    } else {
        writing_.add([files = files_] {
            const platform::FolderLock lock(files->save_file.path().parent_path());
            files->save_file.remove();
            files->unwritten_save.reset();
            return Trouble();
        });
    }
}

void Profile::store_records(const RecordBook& records) {
    RecordBook both = merged(records_, records);
    if (both == records_) return;
    records_ = std::move(both);
    if (keeps_save_) writing_.add([files = files_, book = records_] { return files->write_records_with_theirs(book); });
}

std::vector<std::string> Profile::take_troubles(const Text& text) {
    std::ranges::move(writing_.take_news(), std::back_inserter(troubles_));
    std::vector<std::string> told;
    for (const Trouble& trouble : std::exchange(troubles_, {})) {
        if (!trouble.empty()) told.push_back(trouble.in_words(text));
    }
    return told;
}

}  // namespace dusk

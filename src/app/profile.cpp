#include "app/profile.hpp"

#include <fstream>

#include "content/file_error.hpp"
#include "content/save_file.hpp"
#include "content/text_file.hpp"

namespace dusk {

void replace_file(const std::filesystem::path& file, std::string_view text) {
    std::error_code failure;
    const std::filesystem::path target = std::filesystem::weakly_canonical(file, failure);  // a link stays a link
    if (!failure) {
        const std::filesystem::path beside = std::filesystem::path(target) += ".new";
        std::ofstream stream(beside, std::ios::binary);
        stream << text;
        stream.close();
        if (stream) std::filesystem::rename(beside, target, failure);
        if (stream && !failure) return;
        std::filesystem::remove(beside, failure);
    }
    throw FileError(file, 1, "cannot write this file; its folder must be writable and have room");
}

Profile::Profile(const std::filesystem::path& folder, const Assets& assets, Keeps keeps) : owes_a_reminder_(true) {
    if (folder.empty()) {
        troubles_.push_back(assets.text["profile.no_folder"]);
        return;
    }
    settings_file_ = load(folder / "settings.toml", assets.text["profile.bad_settings"],
                          [this](const auto& file) { settings_ = read_settings(file); });
    if (keeps == Keeps::settings) return;
    save_file_ = load(folder / "save.toml", assets.text["profile.bad_save"],
                      [&](const auto& file) { saved_ = read_save(read_text_file(file), file, assets.content); });
}

std::filesystem::path Profile::load(const std::filesystem::path& file, const std::string& if_bad,
                                    const std::function<void(const std::filesystem::path&)>& read) {
    try {
        std::error_code unknown;
        if (std::filesystem::exists(file, unknown) || unknown) read(file);
        return file;
    } catch (const FileError& error) {
        troubles_.push_back(std::string(error.what()) + "\n" + if_bad);
        return {};
    }
}

void Profile::keep(const Settings& settings, const Text& text) {
    if (settings == settings_) return;
    settings_ = settings;
    if (!settings_file_.empty()) store(settings_file_, write_settings(settings), text["profile.settings_not_kept"]);
}

void Profile::keep(const Save& save, const Assets& assets) {
    if (!save_file_.empty()) {
        store(save_file_, write_save(save, assets.content), assets.text["profile.save_not_kept"]);
    } else if (std::exchange(owes_a_reminder_, false)) {
        troubles_.push_back(assets.text["profile.not_saving"]);
    }
}

void Profile::store(const std::filesystem::path& file, const std::string& contents, const std::string& if_failed) {
    try {
        replace_file(file, contents);
    } catch (const FileError& error) {
        troubles_.push_back(std::string(error.what()) + "\n" + if_failed);
    }
}

}  // namespace dusk

#include "app/time/file_watch.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "content/text_file.hpp"

namespace dusk {

FileWatch::FileWatch(std::vector<std::filesystem::path> folders)
    : folders_(std::move(folders)), reported_(look()), last_seen_(reported_) {}

bool FileWatch::has_changed() {
    const std::vector<Stamp> before = std::exchange(last_seen_, look());
    if (last_seen_ != before || last_seen_ == reported_) return false;
    reported_ = last_seen_;
    return true;
}

std::vector<FileWatch::Stamp> FileWatch::look() const {
    std::vector<Stamp> stamps;
    std::error_code gone;  // a file may go at any moment while an editor replaces it
    for (const std::filesystem::path& folder : folders_) {
        for (const auto& entry : std::filesystem::directory_iterator(folder, gone)) {
            const auto is_a = [&entry](std::string_view kind) { return has_extension(entry.path(), kind); };
            if (!is_a(".toml") && !is_a(".tmx") && !is_a(".tsx") && !is_a(".tx")) continue;
            stamps.push_back({entry.path(), entry.last_write_time(gone), entry.file_size(gone)});
        }
    }
    std::ranges::sort(stamps, {}, &Stamp::file);
    return stamps;
}

}  // namespace dusk

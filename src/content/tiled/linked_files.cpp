#include "content/tiled/linked_files.hpp"

#include "content/tiled.hpp"

namespace dusk::tiled {

Element LinkedFiles::follow(const Value& link, const Format& format) {
    const auto path = link.file->path().parent_path() / std::u8string(link.text.begin(), link.text.end());
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(path, unreadable)) {
        link.fail(fmt::format("the path from this file to a {} file", format.extension));
    }
    const std::filesystem::path key = std::filesystem::canonical(path);
    if (!files_.contains(key)) {
        bytes_ += std::filesystem::file_size(path);
        if (files_.size() == max_linked_files || bytes_ > max_linked_megabytes << 20U) {
            throw Fault(link.file->path(), link.line,
                        fmt::format("the map's tilesets and templates are too many or too large; the most is {} "
                                    "files, and {} MB together",
                                    max_linked_files, max_linked_megabytes));
        }
    }
    return files_.try_emplace(key, path, format).first->second.root(format);
}

std::vector<std::filesystem::path> LinkedFiles::paths() const {
    std::vector<std::filesystem::path> all;
    for (const auto& [key, file] : files_) all.push_back(file.path());
    return all;
}

}  // namespace dusk::tiled

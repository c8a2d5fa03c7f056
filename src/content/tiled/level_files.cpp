#include "content/tiled/level_files.hpp"

#include <algorithm>

#include "content/tiled.hpp"
#include "platform/platform.hpp"

namespace dusk::tiled {

Element LevelFiles::follow(const Value& link, const Format& format) {
    auto path = link.file->path().parent_path() / std::u8string(link.text.begin(), link.text.end());
    std::error_code unreadable;
    if (!std::filesystem::exists(path, unreadable)) path = folders_.find(path.lexically_relative(folders_.top()));
    if (!std::filesystem::is_regular_file(path, unreadable)) {
        link.fail(fmt::format("the path from this file to a {} file", format.extension));
    }
    const std::filesystem::path key = platform::real_path(path);
    if (!linked_.contains(key)) {
        linked_bytes_ += std::filesystem::file_size(path);
        if (linked_.size() == max_linked_files || linked_bytes_ > max_linked_megabytes << 20U) {
            throw Fault(link.file->path(), link.line,
                        fmt::format("the map's tilesets and templates are too many or too large; the most is {} "
                                    "files, and {} MB together",
                                    max_linked_files, max_linked_megabytes));
        }
    }
    return linked_.try_emplace(key, path, format, xml_parts_).first->second.root(format);
}

std::vector<std::filesystem::path> LevelFiles::paths() const {
    std::vector<std::filesystem::path> all;
    const auto add = [&all](const XmlFile& file) {
        all.push_back(file.path());
        std::ranges::move(file.images(), std::back_inserter(all));
    };
    add(map_);
    for (const auto& [key, file] : linked_) add(file);
    return all;
}

}  // namespace dusk::tiled

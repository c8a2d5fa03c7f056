#include "content/asset_folders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string>

#include "content/file_error.hpp"
#include "content/text_file.hpp"

namespace dusk {
namespace {

/// The file itself, or one whose extension differs only in letter case.
std::optional<std::filesystem::path> existing(const std::filesystem::path& file) {
    // A broken link counts, so that it is reported and not passed over.
    std::error_code unreadable;
    if (std::filesystem::symlink_status(file, unreadable).type() != std::filesystem::file_type::not_found) return file;
    for (const std::filesystem::path& other : files_in(file.parent_path(), file.extension().string())) {
        if (other.stem() == file.stem()) return other;
    }
    return std::nullopt;
}

}  // namespace

AssetFolders AssetFolders::under(std::filesystem::path folder) const {
    AssetFolders stack(std::move(folder));
    for (const std::filesystem::path& layer : layers_) {
        std::error_code absent;
        if (!std::filesystem::equivalent(layer, stack.top(), absent)) stack.layers_.push_back(layer);
    }
    return stack;
}

AssetFolders AssetFolders::operator/(const std::filesystem::path& subfolder) const {
    AssetFolders inner = *this;
    for (std::filesystem::path& layer : inner.layers_) layer /= subfolder;
    return inner;
}

std::vector<std::filesystem::path> AssetFolders::find_all(const std::filesystem::path& file) const {
    std::vector<std::filesystem::path> copies;
    for (const std::filesystem::path& layer : layers_) {
        if (const auto copy = existing(layer / file)) copies.push_back(*copy);
    }
    if (copies.empty()) copies.push_back(top() / file);
    return copies;
}

std::vector<std::filesystem::path> AssetFolders::files(std::string_view extension) const {
    std::map<std::string, std::filesystem::path> by_name;
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
        for (const auto& file : files_in(*layer, extension)) by_name[file.stem().string().append(extension)] = file;
    }
    if (by_name.empty()) throw FileError(top(), 1, fmt::format("should be a folder with {} files in it", extension));
    std::vector<std::filesystem::path> found;
    found.reserve(by_name.size());
    for (const auto& [name, file] : by_name) found.push_back(file);
    return found;
}

bool is_assets_folder(const std::filesystem::path& folder) {
    return std::ranges::any_of(asset_parts, [&folder](const char* part) {
        std::error_code unreadable;
        return std::filesystem::is_directory(folder / part, unreadable);
    });
}

}  // namespace dusk

// Where the game's files come from: the shipped folder, and any folder that lies over it.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>
#include <vector>

namespace dusk {

/// A stack of folders with the same layout. A file in one hides the file of that name in those beneath.
class AssetFolders {
public:
    /// Not explicit, so that one folder will do wherever a stack is asked for.
    AssetFolders(std::filesystem::path only) : layers_{std::move(only)} {}

    /// This stack, with `folder` on top of it.
    AssetFolders under(std::filesystem::path folder) const;
    /// That subfolder of every layer, whether it exists or not.
    AssetFolders operator/(const std::filesystem::path& subfolder) const;

    /// The top one first.
    const std::vector<std::filesystem::path>& layers() const { return layers_; }
    const std::filesystem::path& top() const { return layers_.front(); }

    /// Every layer's copy of a file, the top one first. If there is none, it gives the place in the top layer, so
    /// that the reader's complaint says where to put one.
    std::vector<std::filesystem::path> find_all(const std::filesystem::path& file) const;
    std::filesystem::path find(const std::filesystem::path& file) const { return find_all(file).front(); }
    /// The top copy of each file with this extension, sorted by name. Throws a FileError if there are none.
    std::vector<std::filesystem::path> files(std::string_view extension) const;

private:
    std::vector<std::filesystem::path> layers_;
};

/// The subfolders that the game reads.
inline constexpr std::array asset_parts{"data", "levels", "sprites", "sounds"};

/// Whether it has any of the `asset_parts`.
bool is_assets_folder(const std::filesystem::path& folder);

}  // namespace dusk

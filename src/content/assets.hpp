// Loads all that the simulation needs from the asset folders. Pictures and sounds are loaded by whoever plays them.
#pragma once

#include <filesystem>

#include "content/asset_folders.hpp"
#include "content/text.hpp"
#include "game/content.hpp"

namespace dusk {

struct Assets {
    /// Throws a FileError at the first fault.
    explicit Assets(AssetFolders from);

    /// The index of a shipped level by name, or of a Tiled file, which is loaded now; a file is found from `base`.
    /// Nothing if it is neither.
    std::optional<std::size_t> find_or_load_level(std::string_view name_or_file,
                                                  const std::filesystem::path& base = {});
    /// Says that there is no such level, and which there are.
    std::string no_such_level(std::string_view name_or_file) const;
    /// The index of a lesson. Throws a LineError, which lists them, if there is none of that name.
    std::size_t find_lesson(std::string_view name) const;
    /// Adds a level; `file` is empty for one that has none.
    std::size_t add_level(Level level, std::filesystem::path file = {});

    /// Changes with anything that could change how a recording ends, and not with comments, words or scenery.
    std::string fingerprint() const;
    bool has_the_story_of(const Assets& other) const { return story_ == other.story_; }

    AssetFolders folders;
    Content content;
    Text text;
    std::vector<std::filesystem::path> level_files;  // one for each of the content's levels

private:
    Level read_level(const std::filesystem::path& file) const;

    std::string numbers_;
    std::string story_;  // and the lessons, since a game counts its way through both
};

}  // namespace dusk

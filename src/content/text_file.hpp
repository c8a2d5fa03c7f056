// How data files, maps, atlases and scenarios are found and read.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "content/file_error.hpp"

namespace dusk {

/// Far above real use: an hour's recording is under one.
inline constexpr std::size_t max_text_megabytes = 16;

/// Throws a FileError if it cannot be read, or is too large.
std::string read_text_file(const std::filesystem::path& file);

/// In any letter case. `extension` is in small letters, with its dot.
bool has_extension(const std::filesystem::path& file, std::string_view extension);

/// Sorted, because a folder's order differs between machines. A folder that does not exist has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension);

}  // namespace dusk

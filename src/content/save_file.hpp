// The text of save.toml. docs/files.md describes the format.
#pragma once

#include <filesystem>
#include <string>

#include "game/world/save.hpp"

namespace dusk {

inline constexpr int save_format = 3;

std::string write_save(const Save& save, const Content& content);
/// Throws a FileError, naming `file`, for a save that is damaged or from a newer game.
Save read_save(std::string_view text, const std::filesystem::path& file, const Content& content);

}  // namespace dusk

#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "content/file_error.hpp"

namespace dusk {

/// Worded like a FileError, for a file that can be used but is hardly what its maker meant.
inline std::string warning_at(const std::filesystem::path& file, int line, std::string_view problem) {
    return FileError(file, line, "warning: " + std::string(problem)).what();
}

}  // namespace dusk

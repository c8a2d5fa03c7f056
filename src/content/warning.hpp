#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace dusk {

/// Worded like a FileError, for a file that can be used but is hardly what its maker meant.
inline std::string warning_at(const std::filesystem::path& file, int line, std::string_view problem) {
    return fmt::format("{}:{}: warning: {}", file.string(), line, problem);
}

}  // namespace dusk

#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

#include "content/file_error.hpp"

namespace dusk {

inline std::string read_text_file(const std::filesystem::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream || std::filesystem::is_directory(file)) {
        throw FileError(file, 1, "cannot be read; check that it is a file, and its name and permissions");
    }
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

}  // namespace dusk

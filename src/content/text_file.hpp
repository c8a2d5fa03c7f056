#pragma once

#include <array>
#include <filesystem>
#include <fstream>

#include "content/file_error.hpp"

namespace dusk {

/// Far above real use: an hour's recording is under one.
inline constexpr std::size_t max_text_megabytes = 16;

inline std::string read_text_file(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string text;
    std::array<char, 4096> block{};
    while (stream && text.size() <= max_text_megabytes << 20U) {
        text.append(block.data(), static_cast<std::size_t>(stream.read(block.data(), block.size()).gcount()));
    }
    if (text.size() > max_text_megabytes << 20U) {
        throw FileError(file, 1, "this is too large; keep it within " + std::to_string(max_text_megabytes) + " MB");
    }
    if (!stream.eof())
        throw FileError(file, 1, "cannot be read; check that it is a file, and its name and permissions");
    return text;
}

}  // namespace dusk

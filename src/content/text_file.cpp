#include "content/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "content/strings.hpp"

namespace dusk {

// In blocks, because a pipe has no size to ask for.
std::string read_text_file(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string text;
    for (std::array<char, 4096> block{}; stream;) {
        text.append(block.data(), static_cast<std::size_t>(stream.read(block.data(), block.size()).gcount()));
        if (text.size() > max_text_megabytes << 20U) {
            throw FileError(file, 1, fmt::format("this is too large; keep it within {} MB", max_text_megabytes));
        }
    }
    if (stream.eof()) return text;
    throw FileError(file, 1, "cannot be read; check that it is a file, and its name and permissions");
}

bool has_extension(const std::filesystem::path& file, std::string_view extension) {
    return lower_case(file.extension().string()) == extension;
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view extension) {
    std::vector<std::filesystem::path> files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        const bool is_hidden = entry.path().filename().string().starts_with('.');
        if (has_extension(entry.path(), extension) && !is_hidden) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace dusk

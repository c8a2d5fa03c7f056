#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace dusk {

/// A fault in a file that someone wrote. It reads "file:line: what is wrong, and what would be right".
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& file, int line, const std::string& problem)
        : std::runtime_error(file.string() + ":" + std::to_string(line) + ": " + problem) {}
};

/// A file from a later version of the game. It is not damaged, so it must be left as it is.
class NewerFormat : public FileError {
public:
    using FileError::FileError;
};

}  // namespace dusk

#pragma once

#include <filesystem>
#include <set>
#include <stdexcept>
#include <string>

namespace dusk {

/// A fault in a file that someone wrote. It reads "file:line: what is wrong, and what would be right".
class FileError : public std::runtime_error {
public:
    /// `problem` may quote the file freely: a long one loses its middle.
    FileError(const std::filesystem::path& file, int line, const std::string& problem);
    /// The messages of several faults, each on a line of its own under `heading`.
    FileError(const FileError& heading, const std::set<std::string>& faults);
};

/// A file from a later version of the game. It is not damaged, so it must be left as it is.
class NewerFormat : public FileError {
public:
    using FileError::FileError;
};

}  // namespace dusk

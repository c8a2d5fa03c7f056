#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <string_view>

#include "content/file_error.hpp"

namespace dusk {

/// A file that the user asked for. Any failure to write it is a FileError.
class OutputFile {
public:
    explicit OutputFile(const std::filesystem::path& file, std::ios::openmode mode = std::ios::trunc)
        : file_(file), stream_(file, std::ios::binary | mode) {
        check();
    }

    static std::optional<OutputFile> if_named(const std::filesystem::path& file) {
        if (file.empty()) return std::nullopt;
        return OutputFile(file);
    }

    /// Flushes, so that another program can follow the file as it grows.
    void write(std::string_view text) {
        stream_ << text << std::flush;
        check();
    }

    /// Fails now if writing would fail later, and leaves the file as it is.
    static void try_out(const std::filesystem::path& file) {
        std::error_code unknown;
        const bool is_new = !std::filesystem::exists(std::filesystem::symlink_status(file, unknown));
        const OutputFile opened(file, std::ios::app);
        if (is_new) std::filesystem::remove(file, unknown);
    }

private:
    void check() const {
        if (!stream_)
            throw FileError(file_, 1, "cannot write this file; its folder must exist, be writable and have room");
    }

    std::filesystem::path file_;
    std::ofstream stream_;
};

}  // namespace dusk

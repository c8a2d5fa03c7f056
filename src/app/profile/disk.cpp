#include "app/profile/disk.hpp"

#include <fmt/format.h>

#include <fstream>

#include "content/file_error.hpp"
#include "platform/platform.hpp"

namespace dusk {
namespace {

bool write_whole(const std::filesystem::path& file, std::string_view text) {
    std::ofstream stream(file, std::ios::binary);
    stream << text;
    stream.close();
    return stream && platform::force_to_disk(file);
}

/// "save.kept-1.toml", or the next number that is free.
std::filesystem::path unused_name_beside(const std::filesystem::path& file) {
    for (int number = 1;; ++number) {
        std::filesystem::path name = file;
        name.replace_extension(fmt::format(".kept-{}{}", number, file.extension().string()));
        if (!std::filesystem::exists(name)) return name;
    }
}

}  // namespace

std::filesystem::path replace_file(const std::filesystem::path& file, std::string_view text, OldFile old) {
    const std::filesystem::path target = platform::real_path(file);  // a link stays a link
    if (!target.empty()) {
        std::error_code failure;
        const std::filesystem::path beside = std::filesystem::path(target) += ".new";
        std::filesystem::path aside;
        const bool is_written = write_whole(beside, text);
        if (is_written && old == OldFile::keep_aside) {
            aside = unused_name_beside(target);
            std::filesystem::rename(target, aside, failure);
        }
        if (is_written && !failure && platform::rename_over(beside, target)) return aside;
        std::filesystem::remove(beside, failure);
    }
    throw FileError(file, 1, "cannot write this file; its folder must be writable and have room");
}

}  // namespace dusk

#include "app/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>

#include "content/file_error.hpp"

namespace dusk {
namespace {

bool force_to_disk(const std::filesystem::path& file_or_folder) {
    const int handle = open(file_or_folder.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) return false;
    const bool is_done = fsync(handle) == 0;
    close(handle);
    return is_done;
}

bool write_whole(const std::filesystem::path& file, std::string_view text) {
    std::ofstream stream(file, std::ios::binary);
    stream << text;
    stream.close();
    return stream && force_to_disk(file);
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
    std::error_code failure;
    const std::filesystem::path target = std::filesystem::weakly_canonical(file, failure);  // a link stays a link
    if (!failure) {
        const std::filesystem::path beside = std::filesystem::path(target) += ".new";
        std::filesystem::path aside;
        const bool is_written = write_whole(beside, text);
        if (is_written && old == OldFile::keep_aside) {
            aside = unused_name_beside(target);
            std::filesystem::rename(target, aside, failure);
        }
        if (is_written && !failure) std::filesystem::rename(beside, target, failure);
        if (is_written && !failure) {
            force_to_disk(target.parent_path());  // the rename itself. Some file systems cannot, and need not.
            return aside;
        }
        std::filesystem::remove(beside, failure);
    }
    throw FileError(file, 1, "cannot write this file; its folder must be writable and have room");
}

FolderLock::FolderLock(const std::filesystem::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (handle_ >= 0) flock(handle_, LOCK_EX);
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) close(handle_);
}

}  // namespace dusk

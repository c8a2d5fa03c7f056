#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>

#include "platform/platform.hpp"

namespace dusk::platform {

bool force_to_disk(const std::filesystem::path& file) {
    const int handle = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (handle < 0) return false;
    const bool is_done = fsync(handle) == 0;
    close(handle);
    return is_done;
}

bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) return false;
    force_to_disk(to.parent_path());  // the rename itself. Some file systems cannot, and need not.
    return true;
}

FolderLock::FolderLock(const std::filesystem::path& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (handle_ >= 0) flock(static_cast<int>(handle_), LOCK_EX);
}

FolderLock::~FolderLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

}  // namespace dusk::platform

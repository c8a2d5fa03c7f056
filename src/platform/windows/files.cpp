#include <windows.h>

#include <bit>
#include <string>

#include "platform/platform.hpp"

namespace dusk::platform {
namespace {

constexpr int rename_tries = 20;
constexpr DWORD rename_pause = 50;  // ms

HANDLE open_to_write(const std::filesystem::path& file, DWORD disposition) {
    return CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, disposition,
                       FILE_ATTRIBUTE_NORMAL, nullptr);
}

}  // namespace

// MinGW's std::filesystem would take \\server\share for a folder on the current drive.
std::filesystem::path real_path(const std::filesystem::path& path) {
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full;
}

bool force_to_disk(const std::filesystem::path& file) {
    const HANDLE handle = open_to_write(file, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) return false;
    const bool is_done = FlushFileBuffers(handle) != 0;
    CloseHandle(handle);
    return is_done;
}

// Windows refuses while any program has either file open, as a virus scanner does for a moment.
bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    for (int tries = 0; tries < rename_tries; ++tries) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return true;
        Sleep(rename_pause);
    }
    return false;
}

// Windows cannot lock a folder, so an empty file in it stands for it.
FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(std::bit_cast<std::intptr_t>(open_to_write(folder / "lock", OPEN_ALWAYS))) {
    OVERLAPPED from_the_start{};
    LockFileEx(std::bit_cast<HANDLE>(handle_), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_the_start);
}

FolderLock::~FolderLock() {
    UnlockFile(std::bit_cast<HANDLE>(handle_), 0, 0, 1, 0);
    CloseHandle(std::bit_cast<HANDLE>(handle_));
}

}  // namespace dusk::platform

// All that the game asks of an operating system, beyond SDL and the standard library. posix/, web/ and windows/ each
// answer it. On every platform, text is UTF-8 and converts to a std::filesystem::path and back.
#pragma once

#include <cstdint>
#include <filesystem>

namespace dusk::platform {

/// Where the program is. Empty if that is unknown.
std::filesystem::path program_folder();
/// For the save, the records and the settings. It is made if need be, and is empty if it cannot be.
std::filesystem::path players_folder();
/// The font for Chinese, and for all else that is not ASCII.
std::filesystem::path font_file();

/// Absolute, with no "..", and with links followed where the platform can. It need not exist. Empty if that failed.
std::filesystem::path real_path(const std::filesystem::path& path);
/// Returns once a power cut could not lose what has been written to it. False if that failed.
bool force_to_disk(const std::filesystem::path& file);
/// Renames in one step, over any file that is there, and forces that to the disk. False if nothing has changed.
bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Waits until no other copy of the game holds one on this folder.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    std::intptr_t handle_;
};

/// Connects std::cout and std::cerr to the terminal that started the program, if one did.
void open_console();
/// Shows what was written to std::cerr, if there was no terminal to show it.
void show_unseen_errors();

}  // namespace dusk::platform

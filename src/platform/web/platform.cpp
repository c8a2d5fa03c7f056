// Files are in memory. Module.storage, from page/storage.js, mirrors the player's folder in the browser's storage.
#include "platform/platform.hpp"

#include <emscripten.h>

#include <cstdio>

namespace dusk::platform {

std::filesystem::path program_folder() { return "/"; }

std::filesystem::path players_folder() { return EM_ASM_INT(return Module.storage.pull()) != 0 ? "/player" : ""; }

std::filesystem::path font_file() { return "/wenquanyi_9pt.pcf"; }

// This is where a full storage is found out, before the old file is touched.
bool force_to_disk(const std::filesystem::path& /*file*/) { return EM_ASM_INT(return Module.storage.push()) != 0; }

// The lock's end stores the result.
bool rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

// A browser has no lock that can be waited for here. Reading what other tabs have stored just before a write, and
// storing just after it, leaves them only that instant.
FolderLock::FolderLock(const std::filesystem::path& /*folder*/) : handle_(EM_ASM_INT(return Module.storage.pull())) {}

FolderLock::~FolderLock() {
    if (handle_ != 0) EM_ASM(Module.storage.push());
}

// The page takes both streams, and shows the errors.
void open_console() {}

void show_unseen_errors() {}

}  // namespace dusk::platform

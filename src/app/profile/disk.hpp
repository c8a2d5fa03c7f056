// Writing a file so that no crash, power cut or second copy of the game can leave half of one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace dusk {

enum class OldFile : std::uint8_t { discard, keep_aside };

/// Writes beside the file, forces that to the disk and then renames it, so that the old one is whole until the new one
/// is. Gives the name under which the old one was kept, if it was. Throws FileError.
std::filesystem::path replace_file(const std::filesystem::path& file, std::string_view text,
                                   OldFile old = OldFile::discard);

}  // namespace dusk

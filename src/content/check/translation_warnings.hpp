// Compares a language with the English.
#pragma once

#include <string>
#include <vector>

#include "content/asset_folders.hpp"

namespace dusk {

/// For each key that it lacks, each that the English lacks, and each text whose placeholders are not the English
/// one's. Throws FileError for a file that cannot be read.
std::vector<std::string> translation_warnings(const AssetFolders& assets, const std::string& language);

}  // namespace dusk

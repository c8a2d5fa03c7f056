// English is the files of data/text. Any other language is a folder in there, with the same keys.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/asset_folders.hpp"
#include "content/text.hpp"

namespace dusk {

inline constexpr std::string_view english = "en";

inline AssetFolders text_folder(const AssetFolders& assets) { return assets / "data" / "text"; }

/// English, and then the names of the folders in alphabetical order.
std::vector<std::string> languages_in(const AssetFolders& assets);

/// The one of `languages` for a locale, in any letter case: for "zh-CN" that is "zh_CN", or else "zh".
std::optional<std::string> language_for(std::string_view locale, std::span<const std::string> languages);

/// In one of the languages, and in English wherever that has no words. Throws FileError.
Text text_in(const AssetFolders& assets, std::string_view language);

}  // namespace dusk

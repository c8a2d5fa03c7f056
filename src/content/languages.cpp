#include "content/languages.hpp"

#include <algorithm>
#include <set>

#include "content/strings.hpp"
#include "content/text_file.hpp"

namespace dusk {
namespace {

std::string plain_locale(std::string_view locale) {
    std::string plain = lower_case(locale);
    std::ranges::replace(plain, '-', '_');
    return plain;
}

}  // namespace

std::vector<std::string> languages_in(const AssetFolders& assets) {
    const AssetFolders folder = text_folder(assets);
    std::set<std::string> names;
    for (const std::filesystem::path& layer : folder.layers()) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(layer, absent)) {
            const std::string name = entry.path().filename().string();
            if (name != english && !name.starts_with('.') && !files_in(entry, ".toml").empty()) names.insert(name);
        }
    }
    std::vector<std::string> languages{std::string(english)};
    languages.insert(languages.end(), names.begin(), names.end());
    return languages;
}

std::optional<std::string> language_for(std::string_view locale, std::span<const std::string> languages) {
    const std::string with_country = plain_locale(locale);
    for (const std::string& wanted : {with_country, with_country.substr(0, with_country.find('_'))}) {
        const auto found = std::ranges::find(languages, wanted, plain_locale);
        if (found != languages.end()) return *found;
    }
    return std::nullopt;
}

Text text_in(const AssetFolders& assets, std::string_view language) {
    Text original(text_folder(assets));
    if (language == english) return original;
    Text translated(text_folder(assets) / language);
    translated.add_if_missing("language.name", std::string(language));  // or Options would call it English
    translated.fill_gaps_from(original);
    return translated;
}

}  // namespace dusk

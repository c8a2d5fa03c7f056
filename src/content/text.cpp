#include "content/text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/file_error.hpp"
#include "content/suggest.hpp"
#include "content/text_file.hpp"
#include "content/toml_file.hpp"

namespace dusk {

Text::Text(const AssetFolders& folder) {
    (void)folder.files(".toml");  // throws if no layer has any
    for (const std::filesystem::path& layer : folder.layers()) {
        std::map<std::string, Words, std::less<>> of_layer;
        for (const std::filesystem::path& path : files_in(layer, ".toml")) {
            TomlFile file(path);
            for (const std::string& key : file.keys()) {
                const bool is_new =
                    of_layer.emplace(key, Words{file.text(key), files_.size(), file.line_of(key)}).second;
                if (!is_new) file.fail(key, "is in another text file too; keep one");
            }
            files_.push_back(path);
        }
        words_.merge(of_layer);  // which keeps the words of the layers above
    }
}

const std::string& Text::operator[](std::string_view key) const {
    if (const auto found = words_.find(key); found != words_.end()) return found->second.text;
    // The key that is spelt most like it is either the slip, or beside the place where it belongs.
    const auto nearest =
        std::ranges::min_element(words_, {}, [key](const auto& entry) { return spelling_distance(key, entry.first); });
    const std::string problem = fmt::format("the text '{}' is missing; add it", key);
    if (nearest == words_.end()) throw FileError(files_.empty() ? "text" : files_.front(), 1, problem);
    const bool is_slip = nearest_name(key, std::array{nearest->first}).has_value();
    throw FileError(files_.at(nearest->second.file), nearest->second.line,
                    problem + (is_slip ? fmt::format(", or correct '{}'", nearest->first) : ""));
}

std::string Text::filled(std::string_view key, std::initializer_list<Blank> fillings) const {
    std::string text = (*this)[key];
    for (const auto& [name, value] : fillings) {
        const std::string blank = fmt::format("{{{}}}", name);
        for (auto at = text.find(blank); at != std::string::npos; at = text.find(blank, at + value.size()))
            text.replace(at, blank.size(), value);
    }
    return text;
}

void Text::fill_gaps_from(const Text& other) {
    for (const auto& [key, words] : other.words_)
        words_.try_emplace(key, Words{words.text, files_.size() + words.file, words.line});
    files_.insert(files_.end(), other.files_.begin(), other.files_.end());
}

}  // namespace dusk

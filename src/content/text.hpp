#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "content/asset_folders.hpp"
#include "game/reason.hpp"

namespace dusk {

/// Everything that the player reads: the files of assets/data/text, by dotted key, such as "items.herb.name".
class Text {
public:
    Text() = default;
    explicit Text(const AssetFolders& folder);

    bool has(std::string_view key) const { return words_.contains(key); }
    /// Throws a FileError if there is none.
    const std::string& operator[](std::string_view key) const;
    const std::string& operator[](Reason reason) const { return (*this)["reasons." + std::string(name_of(reason))]; }
    /// Calls `visit(key, text, file, line)` for each.
    void for_each(auto visit) const {
        for (const auto& [key, words] : words_) visit(key, words.text, files_.at(words.file), words.line);
    }

private:
    struct Words {
        std::string text;
        std::size_t file = 0;
        int line = 0;
    };

    std::vector<std::filesystem::path> files_;
    std::map<std::string, Words, std::less<>> words_;
};

}  // namespace dusk

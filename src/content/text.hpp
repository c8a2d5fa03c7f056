#pragma once

#include <filesystem>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/asset_folders.hpp"
#include "game/reason.hpp"

namespace dusk {

/// A name in braces in a text, and what takes its place.
using Blank = std::pair<std::string_view, std::string>;

/// Everything that the player reads: the files of assets/data/text, by dotted key, such as "items.herb.name".
class Text {
public:
    Text() = default;
    explicit Text(const AssetFolders& folder);

    bool has(std::string_view key) const { return words_.contains(key); }
    /// Throws a FileError if there is none.
    const std::string& operator[](std::string_view key) const;
    const std::string& operator[](Reason reason) const { return (*this)["reasons." + std::string(name_of(reason))]; }
    std::string filled(std::string_view key, std::initializer_list<Blank> fillings) const;
    /// Calls `visit(key, text, file, line)` for each.
    void for_each(auto visit) const {
        for (const auto& [key, words] : words_) visit(key, words.text, files_.at(words.file), words.line);
    }

    void add_if_missing(const std::string& key, std::string text) { words_.try_emplace(key, Words{std::move(text)}); }
    /// Takes the other's words for each key that this one lacks.
    void fill_gaps_from(const Text& other);

private:
    struct Words {
        std::string text;
        std::size_t file = 0;
        int line = 1;
    };

    std::vector<std::filesystem::path> files_;
    std::map<std::string, Words, std::less<>> words_;
};

}  // namespace dusk

#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "game/reason.hpp"

namespace dusk {

/// Everything that the player reads: the files of assets/data/text, by dotted key, such as "items.herb.name".
class Text {
public:
    Text() = default;
    explicit Text(const std::filesystem::path& folder);

    bool has(std::string_view key) const { return words_.contains(key); }
    /// Throws a FileError if there is none.
    const std::string& operator[](std::string_view key) const;
    const std::string& operator[](Reason reason) const { return (*this)["reasons." + std::string(name_of(reason))]; }

private:
    std::filesystem::path folder_;
    std::map<std::string, std::string, std::less<>> words_;
};

}  // namespace dusk

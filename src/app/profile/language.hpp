#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "content/assets.hpp"
#include "content/languages.hpp"

namespace dusk {

/// The language that is being shown. It is no part of the assets or the game, whose words stay English, so that
/// traces and expectations are the same in every language.
class Language {
public:
    /// English.
    Language() = default;
    /// `name` is one of `languages_in` the assets. Throws FileError for a bad file, and MissingFont.
    Language(const Assets& assets, std::string name);

    const std::string& name() const { return name_; }
    const Text& text(const Assets& assets) const { return translation_ ? *translation_ : assets.text; }

private:
    std::string name_{english};
    std::optional<Text> translation_;
};

/// Its message says what to install.
class MissingFont : public std::runtime_error {
public:
    MissingFont(const Assets& assets, const std::string& language);
};

/// For --language. Throws an error that lists the languages, if there is no such one.
std::string language_called(const Assets& assets, const std::string& name);

/// The player's stored choice while its folder is there, or else the first of the system's that the game has.
std::string preferred_language(const Assets& assets, const std::string& stored);

}  // namespace dusk

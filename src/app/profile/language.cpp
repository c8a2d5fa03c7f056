#include "app/profile/language.hpp"

#include <SDL_locale.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>
#include <vector>

#include "content/utf8.hpp"
#include "view/paint/packaged_font.hpp"

namespace dusk {
namespace {

bool needs_the_packaged_font(const Text& text) {
    bool needs = false;
    text.for_each([&](std::string_view, std::string_view words, const auto&, int) { needs |= !is_ascii(words); });
    return needs;
}

/// Such as "zh_CN", the most wanted first.
std::vector<std::string> system_locales() {
    const std::unique_ptr<SDL_Locale, void (*)(void*)> locales(SDL_GetPreferredLocales(), SDL_free);
    std::vector<std::string> names;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        names.push_back(fmt::format("{}_{}", locale->language, locale->country != nullptr ? locale->country : ""));
    }
    return names;
}

}  // namespace

Language::Language(const Assets& assets, std::string name) : name_(std::move(name)) {
    if (name_ == english) return;
    translation_ = text_in(assets.folders, name_);
    if (needs_the_packaged_font(*translation_) && !PackagedFont::is_installed()) throw MissingFont(assets, name_);
}

MissingFont::MissingFont(const Assets& assets, const std::string& language)
    : std::runtime_error(
          assets.text.filled("language.no_font", {{"language", language}, {"file", PackagedFont::file().string()}})) {}

std::string language_called(const Assets& assets, const std::string& name) {
    const std::vector<std::string> languages = languages_in(assets.folders);
    if (const auto found = language_for(name, languages)) return *found;
    throw std::runtime_error(
        fmt::format("there is no language '{}'; choose from {}", name, fmt::join(languages, ", ")));
}

std::string preferred_language(const Assets& assets, const std::string& stored) {
    const std::vector<std::string> languages = languages_in(assets.folders);
    if (const auto found = language_for(stored, languages)) return *found;
    for (const std::string& locale : system_locales()) {
        if (const auto found = language_for(locale, languages)) return *found;
    }
    return std::string(english);
}

}  // namespace dusk

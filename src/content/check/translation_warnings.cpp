#include "content/check/translation_warnings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "content/languages.hpp"
#include "content/suggest.hpp"
#include "content/text_file.hpp"
#include "content/warning.hpp"

namespace dusk {
namespace {

/// With their braces.
std::set<std::string_view> placeholders_in(std::string_view text) {
    std::set<std::string_view> found;
    for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (close != std::string_view::npos) found.insert(text.substr(open, close + 1 - open));
    }
    return found;
}

std::string placeholder_problem(std::string_view translated, std::string_view original) {
    const std::set<std::string_view> used = placeholders_in(translated);
    const std::set<std::string_view> wanted = placeholders_in(original);
    for (const std::string_view placeholder : used) {
        if (wanted.contains(placeholder)) continue;
        return fmt::format("has the placeholder {:.60}, but the English has {}", placeholder,
                           wanted.empty() ? "none" : fmt::format("{}", fmt::join(wanted, " ")));
    }
    for (const std::string_view placeholder : wanted) {
        if (!used.contains(placeholder)) return fmt::format("lacks the placeholder {:.60}; put it in", placeholder);
    }
    return "";
}

/// Without the layers above the language's own: a mod in English alone owes no translation.
AssetFolders layers_translated_into(const std::string& language, const AssetFolders& assets) {
    const auto& layers = assets.layers();
    const auto top = std::ranges::find_if(layers, [&](const std::filesystem::path& layer) {
        return !files_in(text_folder(layer).top() / language, ".toml").empty();
    });
    AssetFolders translated(layers.back());
    for (auto layer = layers.end() - 1; layer > top;) translated = translated.under(*--layer);
    return translated;
}

/// A language may name any key of the keyboard or the pad, where English has SDL's own name.
bool names_a_control(std::string_view key) {
    return key.starts_with("keys.") || key.starts_with("pad.") || key.starts_with("playstation.");
}

}  // namespace

std::vector<std::string> translation_warnings(const AssetFolders& assets, const std::string& language) {
    const AssetFolders folder = text_folder(layers_translated_into(language, assets));
    const Text original(folder);
    const Text translated(folder / language);
    std::vector<std::string> found;
    std::vector<std::string_view> missing;
    original.for_each([&](std::string_view key, std::string_view, const std::filesystem::path& file, int line) {
        if (translated.has(key)) return;
        missing.push_back(key);
        found.push_back(warning_at(file, line,
                                   fmt::format("the text '{}' is missing from the language '{}'; add it to {}", key,
                                               language, (folder.top() / language / file.filename()).string())));
    });
    translated.for_each([&](std::string_view key, std::string_view text, const std::filesystem::path& file, int line) {
        if (original.has(key)) {
            const std::string problem = placeholder_problem(text, original[key]);
            if (!problem.empty())
                found.push_back(warning_at(file, line, fmt::format("the text '{}' {}", key, problem)));
        } else if (!names_a_control(key)) {
            found.push_back(
                warning_at(file, line, fmt::format("the English has no text '{}'{}", key, did_you_mean(key, missing))));
        }
    });
    return found;
}

}  // namespace dusk

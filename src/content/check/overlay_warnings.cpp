#include "content/check/overlay_warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "content/atlas.hpp"
#include "content/languages.hpp"
#include "content/strings.hpp"
#include "content/suggest.hpp"
#include "content/text_file.hpp"
#include "content/toml_file.hpp"
#include "content/warning.hpp"

namespace dusk {
namespace {

using NameSet = std::set<std::string>;

bool has_any_extension(const std::filesystem::path& file, std::initializer_list<std::string_view> extensions) {
    return std::ranges::any_of(extensions, [&](std::string_view extension) { return has_extension(file, extension); });
}

/// The path within the folder, with its extension in small letters, as the game asks for it.
std::string name_within(const std::filesystem::path& folder, const std::filesystem::path& file) {
    return file.lexically_relative(folder).replace_extension(lower_case(file.extension().string())).generic_string();
}

/// By their names within it. It leaves out what is hidden, and the sources that the art is made from.
std::map<std::string, std::filesystem::path> files_under(const std::filesystem::path& folder) {
    std::map<std::string, std::filesystem::path> files;
    const auto options = std::filesystem::directory_options::skip_permission_denied;
    for (auto entry = std::filesystem::recursive_directory_iterator(folder, options); entry != end(entry); ++entry) {
        const std::string name = name_within(folder, entry->path());
        std::error_code unreadable;
        if (entry->path().filename().string().starts_with('.') || name == "source") {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(unreadable) && !has_any_extension(name, {".ase", ".aseprite", ".md"})) {
            files.emplace(name, entry->path());
        }
    }
    return files;
}

bool is_text_file(const std::filesystem::path& name) {
    return name.parent_path() == "data/text" && has_extension(name, ".toml");
}

/// `translation_warnings` checks these.
bool is_translation(const std::filesystem::path& name) {
    return is_text_file(name.parent_path().parent_path() / name.filename()) && name.parent_path().filename() != english;
}

/// Whether a file of this name has a use, though the shipped folder has none like it.
bool may_be_new(const std::filesystem::path& name) {
    if (!name.has_parent_path()) return !has_any_extension(name, {".toml", ".json", ".png", ".ogg", ".tmx"});
    // A map in JSON has a warning of its own.
    if (has_any_extension(name, {".tmx", ".tmj", ".json"})) return name.parent_path() == "levels";
    const bool is_for_tiled = has_any_extension(name, {".tsx", ".tx", ".png", ".tiled-project", ".tiled-session"});
    return is_text_file(name) || is_translation(name) || (*name.begin() == "levels" && is_for_tiled);
}

class OverlayCheck {
public:
    explicit OverlayCheck(const Assets& assets) : assets_(&assets), files_(files_under(assets.folders.top())) {
        for (const std::filesystem::path& layer : std::span(assets.folders.layers()).subspan(1))
            shipped_.merge(files_under(layer));
    }

    std::vector<std::string> run() {
        for (const auto& [name, file] : files_) {
            if (shipped_.contains(name) && has_extension(name, ".json")) check_atlas(file, shipped_.at(name));
        }
        check_texts();
        for (const auto& [name, file] : files_) {
            if (shipped_.contains(name) || pictures_.contains(file.lexically_normal()) || may_be_new(name)) continue;
            warn(file, 1, "nothing reads this file" + guess_at(name));
        }
        return std::move(warnings_);
    }

private:
    /// A new tag may be a new decoration, so only one that is nearly the name of a missing tag is a slip.
    void check_atlas(const std::filesystem::path& file, const std::filesystem::path& shipped_file) {
        const AtlasLayout atlas = read_atlas(file);
        const AtlasLayout shipped = read_atlas(shipped_file);
        pictures_.insert(atlas.image.lexically_normal());
        if (atlas.tags.empty()) warn(file, 1, "this has no tags, so nothing in it is drawn; export it with its tags");
        NameSet missing;
        for (const auto& [tag, frames] : shipped.tags) {
            if (!atlas.tags.contains(tag)) missing.insert(tag);
        }
        for (const auto& [tag, frames] : atlas.tags) {
            const std::string guess = shipped.tags.contains(tag) ? "" : did_you_mean(tag, missing);
            if (!guess.empty()) warn(file, 1, fmt::format("the game has no tag '{}'{}", tag, guess));
        }
    }

    void check_texts() {
        const NameSet known = known_texts();
        for (const auto& [name, path] : files_) {
            if (!is_text_file(name)) continue;
            const TomlFile file(path);
            for (const std::string& key : file.keys()) {
                const std::string guess = known.contains(key) ? "" : did_you_mean(key, known);
                // Any key may be named, and a sign may be in a map that is kept elsewhere.
                const bool is_free = key.starts_with("keys.") || key.starts_with("playstation.");
                const bool is_for_a_map = key.starts_with("signs.") || key.starts_with("prompts.");
                if (known.contains(key) || is_free || (is_for_a_map && guess.empty())) continue;
                warn(path, file.line_of(key), fmt::format("nothing shows the text '{}'{}", key, guess));
            }
        }
    }

    NameSet known_texts() const {
        NameSet known{"profile.bad_save", "profile.bad_settings"};  // a copy of the first release has them
        for (const auto& [name, path] : shipped_) {
            if (!is_text_file(name)) continue;
            for (const std::string& key : TomlFile(path).keys()) known.insert(key);
        }
        for (const Item& item : assets_->content.items.all)
            known.insert({"items." + item.id + ".name", "items." + item.id + ".description"});
        for (const Level& level : assets_->content.levels) {
            known.insert({"levels." + level.name, "captions." + level.name});
            for (const Placement& placed : level.objects) {
                if (placed.has("text")) known.insert(placed["text"].text);
            }
            for (const Sign& sign : level.signs) known.insert(sign.text);
        }
        const Story& story = assets_->content.story;
        for (const Line& line : story.epilogue) known.insert(line.text);
        for (const Talk& talk : story.talks) {
            for (const Line& line : talk.lines) {
                known.insert({line.text, "speakers." + line.speaker});
                for (const Line::Choice& choice : line.choices) known.insert(choice.text);
            }
        }
        return known;
    }

    /// A slip of spelling, or else the right name in the wrong folder or with the wrong extension.
    std::string guess_at(const std::string& name) const {
        NameSet names;
        NameSet namesakes;
        for (const auto& [other, file] : shipped_) {
            names.insert(other);
            if (file.filename() == std::filesystem::path(name).filename()) namesakes.insert(other);
            if (name.starts_with(other.substr(0, other.rfind('.') + 1))) namesakes.insert(other);
        }
        const std::string slip = did_you_mean(name, names);
        return slip.empty() && namesakes.size() == 1 ? did_you_mean(*namesakes.begin(), namesakes) : slip;
    }

    void warn(const std::filesystem::path& file, int line, const std::string& problem) {
        warnings_.emplace_back(warning_at(file, line, problem));
    }

    const Assets* assets_;
    std::map<std::string, std::filesystem::path> files_;
    std::map<std::string, std::filesystem::path> shipped_;
    std::set<std::filesystem::path> pictures_;  // those that the top folder's atlases name
    std::vector<std::string> warnings_;
};

}  // namespace

std::vector<std::string> overlay_warnings(const Assets& assets) {
    if (assets.folders.layers().size() == 1) return {};
    return OverlayCheck(assets).run();
}

}  // namespace dusk

#include "app/profile/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/input/key_labels.hpp"
#include "content/text_file.hpp"
#include "content/toml_file.hpp"

namespace dusk {
namespace {

std::string entry_for(Button button) { return fmt::format("keys.{}", name_of(button)); }

Preferences read_preferences(TomlFile& file) {
    Preferences preferences;
    for (const Preference preference : all_preferences) {
        const PreferenceRange& range = range_of(preference);
        const std::string entry = fmt::format("options.{}", range.name);
        if (!file.has(entry)) continue;
        preferences.set(preference, range.is_switch() ? static_cast<int>(file.flag(entry))
                                                      : file.whole(entry, range.least, range.most));
    }
    return preferences;
}

Bindings::Keys read_keys(TomlFile& file, Button button) {
    const std::string entry = entry_for(button);
    const int count = file.length(entry);
    if (count < 1 || count > static_cast<int>(Bindings::slots)) {
        file.fail(entry, fmt::format("has {} keys; give it from 1 to {}", count, Bindings::slots));
    }
    Bindings::Keys keys;
    for (int slot = 0; slot < count; ++slot) {
        const std::string name = file.text(fmt::format("{}.{}", entry, slot));
        const SDL_Scancode key = place_called(name);
        if (key == SDL_SCANCODE_UNKNOWN) {
            file.fail(entry, fmt::format("has '{}', which is no key; write names like \"J\" or \"Left Shift\"", name));
        }
        if (Bindings::is_reserved(key, button)) {
            file.fail(entry, fmt::format("has '{}', which is kept for the menus or the inspector; use another", name));
        }
        if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    }
    return keys;
}

Bindings read_bindings(TomlFile& file, Buttons newer) {
    Bindings bindings;
    std::vector<Button> listed;
    for (const Button button : all_buttons) {
        if (!file.has(entry_for(button))) continue;
        bindings.set(button, read_keys(file, button));
        listed.push_back(button);
    }
    for (const Button button : all_buttons) {
        if (newer.has(button) && !file.has(entry_for(button))) bindings.give_way(button);
    }
    for (const Button button : listed) {
        for (const SDL_Scancode key : bindings.keys_of(button)) {
            const std::optional<Button> rival = bindings.rival_for(key, button);
            if (!rival) continue;
            file.fail(entry_for(button), fmt::format("has '{}', and so does '{}'; give one of them another key",
                                                     name_of_place(key), entry_for(*rival)));
        }
    }
    return bindings;
}

}  // namespace

std::string write_settings(const Settings& settings) {
    std::string text = fmt::format("format = {}\n\n[options]\n", settings_format);
    for (const Preference preference : all_preferences) {
        const PreferenceRange& range = range_of(preference);
        const int value = settings.preferences[preference];
        text += fmt::format("{} = {}\n", range.name,
                            range.is_switch() ? fmt::to_string(value != 0) : fmt::to_string(value));
    }
    if (!settings.language.empty()) text += fmt::format("language = {}\n", TomlFile::quoted(settings.language));
    text += "\n# Keys are named by what a US keyboard has in their place.\n[keys]\n";
    for (const Button button : all_buttons) {
        std::vector<std::string> names;
        for (const SDL_Scancode key : settings.bindings.keys_of(button)) {
            names.push_back(TomlFile::quoted(name_of_place(key)));
        }
        text += fmt::format("{} = [{}]\n", name_of(button), fmt::join(names, ", "));
    }
    return text;
}

Settings read_settings(const std::filesystem::path& path, Buttons newer) {
    return parse_settings(read_text_file(path), path, newer);
}

Settings parse_settings(std::string_view text, const std::filesystem::path& path, Buttons newer) {
    TomlFile file(path, text);
    file.require_format(settings_format);
    Settings settings{read_preferences(file), read_bindings(file, newer)};
    if (file.has("options.language")) settings.language = file.text("options.language");
    file.reject_unread_keys();
    return settings;
}

Settings with_changes(Settings settings, const Settings& before, const Settings& after) {
    for (const Preference preference : all_preferences) {
        const int value = after.preferences[preference];
        if (value != before.preferences[preference]) settings.preferences.set(preference, value);
    }
    if (after.bindings != before.bindings) settings.bindings = after.bindings;
    if (after.language != before.language) settings.language = after.language;
    return settings;
}

}  // namespace dusk

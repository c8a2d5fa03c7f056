#include "app/cli/check.hpp"

#include <fmt/format.h>

#include "app/cli/reporting_errors.hpp"
#include "app/profile/language.hpp"
#include "app/profile/settings.hpp"
#include "app/window/window.hpp"
#include "audio/sound_files.hpp"
#include "content/check/level_warnings.hpp"
#include "content/check/overlay_warnings.hpp"
#include "content/check/translation_warnings.hpp"
#include "content/records_file.hpp"
#include "content/save_file.hpp"
#include "content/text_file.hpp"
#include "content/warning.hpp"
#include "scenario/runner.hpp"
#include "view/interface/text_warnings.hpp"
#include "view/story/story_check.hpp"
#include "view/view.hpp"

namespace dusk {
namespace {

/// Settings and records are known by their names, and any other TOML file is taken for a save.
ExitStatus check_file(Assets& assets, const std::filesystem::path& file) {
    if (!has_extension(file, ".toml")) {
        if (!assets.find_or_load_level(file.string())) throw FileError(file, 1, assets.no_such_level(file.string()));
    } else if (file.stem().string().find("settings") != std::string::npos) {
        read_settings(file);
    } else if (file.stem().string().find("records") != std::string::npos) {
        read_records(read_text_file(file), file);
    } else {
        read_save(read_text_file(file), file, assets.content);
    }
    return ExitStatus::success;
}

/// A short fight with each kind, since only play shows that a state uses a number which its kind never read.
void try_out_enemies(const Assets& assets) {
    for (const EnemyKind* kind : all_enemy_kinds()) {
        const Scenario fight = parse_scenario(fmt::format("spawn {} 100\nwait 900", kind->name), "check", assets);
        Runner(fight).run();
    }
}

/// The game lists only .tmx files, so it would pass over these in silence.
void warn_of_json_maps(const Assets& assets, std::vector<std::string>& found) {
    const AssetFolders levels = assets.folders / "levels";
    for (const std::filesystem::path& folder : levels.layers()) {
        for (const char* extension : {".tmj", ".json"}) {
            for (const std::filesystem::path& file : files_in(folder, extension)) {
                if (assets.content.find_level(file.stem().string())) continue;
                found.push_back(
                    warning_at(file, 1, "the game does not read a map in JSON; in Tiled, save it as a .tmx file"));
            }
        }
    }
}

void warn_of_language(const Assets& assets, const std::string& name, Atlases& atlases,
                      std::vector<std::string>& found) {
    std::ranges::move(translation_warnings(assets.folders, name), std::back_inserter(found));
    try {
        const InterfaceKit kit(atlases, Language(assets, name).text(assets));
        for (std::string& warning : text_warnings(kit, assets.content)) {
            // Where it falls back on English, the English has been warned of.
            if (std::ranges::count(found, warning) == 0) found.push_back(std::move(warning));
        }
    } catch (const MissingFont& error) {
        found.push_back(warning_at((text_folder(assets.folders) / name).files(".toml").front(), 1, error.what()));
    }
}

std::vector<std::string> find_warnings(const Assets& assets) {
    Atlases atlases(assets.folders);
    std::vector<std::string> found = text_warnings(InterfaceKit(atlases, assets.text), assets.content);
    for (const std::string& language : languages_in(assets.folders)) {
        if (language != english) warn_of_language(assets, language, atlases, found);
    }
    std::ranges::move(story_warnings(assets.content.story, assets.text), std::back_inserter(found));
    warn_of_json_maps(assets, found);
    std::ranges::move(overlay_warnings(assets), std::back_inserter(found));
    for (std::size_t level = 0; level < assets.content.levels.size(); ++level) {
        std::ranges::move(level_warnings(assets.content, level), std::back_inserter(found));
    }
    return found;
}

}  // namespace

ExitStatus check(Assets assets, std::span<const std::string> files) {
    ExitStatus worst = ExitStatus::success;
    for (const std::string& file : files) {
        worst = std::max(worst, reporting_errors([&] { return check_file(assets, file); }));
    }
    check_view_assets(assets.content, assets.folders);
    check_sounds(assets.folders);
    load_icon(assets.folders);
    try_out_enemies(assets);
    for (const std::string& warning : find_warnings(assets)) std::cerr << warning << '\n';
    if (worst == ExitStatus::success) {
        std::cout << assets.folders.top().string() << ": no faults\n";
        for (const std::string& file : files) std::cout << file << ": no faults\n";
    }
    return worst;
}

}  // namespace dusk

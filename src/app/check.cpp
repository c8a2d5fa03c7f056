#include "app/check.hpp"

#include <fmt/format.h>

#include "app/reporting_errors.hpp"
#include "app/settings.hpp"
#include "app/window.hpp"
#include "audio/sound_files.hpp"
#include "content/level_warnings.hpp"
#include "content/save_file.hpp"
#include "content/text_file.hpp"
#include "scenario/runner.hpp"
#include "view/view.hpp"

namespace dusk {
namespace {

/// A settings file is known by its name, and any other TOML file is taken for a save.
ExitStatus check_file(Assets& assets, const std::filesystem::path& file) {
    if (!has_extension(file, ".toml")) {
        if (!assets.find_or_load_level(file.string())) throw FileError(file, 1, assets.no_such_level(file.string()));
    } else if (file.stem().string().find("settings") != std::string::npos) {
        read_settings(file);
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

}  // namespace

ExitStatus check(Assets assets, std::span<const std::string> files) {
    ExitStatus worst = ExitStatus::success;
    for (const std::string& file : files) {
        worst = std::max(worst, reporting_errors([&] { return check_file(assets, file); }));
    }
    for (const Level& level : assets.content.levels) {
        for (const std::string& warning : level_warnings(assets.content, level)) std::cerr << warning << '\n';
    }
    check_view_assets(assets.content, assets.folders);
    check_sounds(assets.folders, assets.content.levels);
    load_icon(assets.folders);
    try_out_enemies(assets);
    if (worst == ExitStatus::success) {
        std::cout << assets.folders.top().string() << ": no faults\n";
        for (const std::string& file : files) std::cout << file << ": no faults\n";
    }
    return worst;
}

}  // namespace dusk

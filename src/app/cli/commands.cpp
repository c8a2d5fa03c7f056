#include "app/cli/commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>
#include <optional>

#include "app/cli/check.hpp"
#include "app/cli/overwriting.hpp"
#include "app/cli/program_charts.hpp"
#include "app/cli/reporting_errors.hpp"
#include "app/cli/scenario_test.hpp"
#include "app/window/sessions.hpp"
#include "content/asset_folders.hpp"
#include "content/words.hpp"
#include "fsm/diagram.hpp"
#include "platform/platform.hpp"

namespace dusk {
namespace {

/// Beside the program in a build folder, and in ../share/duskpass once installed.
std::optional<AssetFolders> shipped_assets(const std::filesystem::path& home) {
    for (const auto& folder : {home / "assets", home / ".." / "share" / "duskpass"}) {
        if (std::filesystem::is_directory(folder / "data")) return platform::real_path(folder);
    }
    return std::nullopt;
}

AssetFolders find_assets(const Arguments& arguments) {
    const std::filesystem::path home = platform::program_folder();
    const std::optional<AssetFolders> shipped = shipped_assets(home);
    if (arguments.assets.empty()) {
        if (shipped) return *shipped;
        throw FileError(home / "assets", 1,
                        "the game's assets are not here; unpack all of it, or name their folder with --assets");
    }
    if (!is_assets_folder(arguments.assets)) {
        throw FileError(arguments.assets, 1,
                        "this is not an assets folder; name one that holds data, levels, sprites or sounds");
    }
    return shipped ? shipped->under(arguments.assets) : arguments.assets;
}

std::size_t find_level(Assets& assets, const std::string& name_or_file) {
    if (const auto level = assets.find_or_load_level(name_or_file)) return *level;
    throw FileError(name_or_file, 1, assets.no_such_level(name_or_file));
}

std::optional<std::size_t> find_lesson(const Assets& assets, const std::string& name) {
    try {
        return name.empty() ? std::nullopt : std::optional(assets.find_lesson(name));
    } catch (const LineError& error) {
        throw FileError(name, 1, error.what());
    }
}

ExitStatus run_session(std::unique_ptr<platform::Session> session) {
    return static_cast<ExitStatus>(platform::run(std::move(session)));
}

ExitStatus play(const Arguments& arguments) {
    const AssetFolders folders = find_assets(arguments);
    Atlases atlases = read_atlases_ahead(folders);
    Assets assets(folders);
    const auto level = arguments.level.empty() ? std::nullopt : std::optional(find_level(assets, arguments.level));
    const auto lesson = find_lesson(assets, arguments.lesson);
    refuse_to_overwrite(assets, arguments);
    if (!arguments.record.empty()) OutputFile::try_out(arguments.record);

    const auto keeps = level ? Profile::Keeps::settings : Profile::Keeps::settings_and_save;
    Player player(Profile(platform::players_folder(), assets, keeps));
    player.start_language(assets, arguments.language);
    player.set_can_quit(platform::can_quit());
    return run_session(std::make_unique<PlaySession>(arguments, std::move(player), std::move(assets), level, lesson,
                                                     std::move(atlases)));
}

ExitStatus watch(const Arguments& arguments) {
    auto session = std::make_unique<WatchSession>(arguments, Assets(find_assets(arguments)));
    return run_session(std::move(session));
}

/// English unless told, so that a screenshot is the same on every machine.
Language language_for_tests(const Assets& assets, const Arguments& arguments) {
    if (arguments.language.empty()) return {};
    try {
        return {assets, language_called(assets, arguments.language)};
    } catch (const MissingFont& error) {
        std::cerr << error.what() << '\n';
        return {};
    }
}

ExitStatus test_file(const std::filesystem::path& file, const Assets& assets, const Language& language,
                     const Arguments& arguments) {
    const Scenario scenario = load_scenario(file, assets);
    refuse_to_overwrite(scenario.assets, arguments);
    return test_scenario(scenario, language, arguments);
}

/// A bad scenario does not stop the others, and the worst status is the answer.
ExitStatus test(const Arguments& arguments) {
    const Assets assets(find_assets(arguments));
    const Language language = language_for_tests(assets, arguments);
    ExitStatus worst = ExitStatus::success;
    for (const std::filesystem::path& file : arguments.scenarios) {
        worst = std::max(worst, reporting_errors([&] { return test_file(file, assets, language, arguments); }));
    }
    return worst;
}

ExitStatus chart(const Arguments& arguments) {
    if (!arguments.assets.empty()) find_assets(arguments);  // a chart needs none, but a wrong folder is still a mistake
    std::vector<std::string_view> names;
    for (const fsm::ChartInfo& machine : program_charts()) {
        names.push_back(machine.name);
        if (machine.name != arguments.chart) continue;
        std::cout << (arguments.chart_format == "dot" ? fsm::to_dot(machine) : fsm::to_mermaid(machine));
        return ExitStatus::success;
    }
    if (arguments.list_charts) {
        for (const std::string_view name : names) std::cout << name << '\n';
        return ExitStatus::success;
    }
    throw std::runtime_error(
        fmt::format("there is no machine '{}'; choose from {}", arguments.chart, fmt::join(names, ", ")));
}

}  // namespace

ExitStatus carry_out(const Arguments& arguments) {
    return reporting_errors([&arguments] {
        switch (arguments.command) {
            case Command::test: return test(arguments);
            case Command::watch: return watch(arguments);
            case Command::check: return check(Assets(find_assets(arguments)), arguments.to_check);
            case Command::chart: return chart(arguments);
            case Command::play: break;
        }
        return play(arguments);
    });
}

}  // namespace dusk

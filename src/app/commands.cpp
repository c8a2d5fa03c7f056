#include "app/commands.hpp"

#include <SDL_filesystem.h>
#include <fmt/format.h>

#include <iostream>

#include "app/scenario_test.hpp"
#include "app/theatre.hpp"
#include "audio/sound_files.hpp"
#include "content/text_file.hpp"
#include "scenario/chart.hpp"

namespace dusk {
namespace {

/// How long `watch` shows its last tick before it closes by itself.
constexpr auto last_look = std::chrono::seconds(2);

/// Beside the program in a build folder, and in ../share/duskpass once installed.
std::filesystem::path find_assets(const Options& options) {
    if (!options.assets.empty()) {
        if (std::filesystem::is_directory(options.assets / "data")) return options.assets;
        throw FileError(options.assets, 1, "this is not an assets folder; name the one that holds data and levels");
    }
    const std::unique_ptr<char, void (*)(void*)> base(SDL_GetBasePath(), SDL_free);
    const std::filesystem::path home = base ? base.get() : ".";
    for (const auto& folder : {home / "assets", home / ".." / "share" / "duskpass"}) {
        if (std::filesystem::is_directory(folder / "data")) return std::filesystem::canonical(folder);
    }
    throw FileError(home / "assets", 1, "the game's assets are not here; name their folder with --assets");
}

std::size_t find_level(Assets& assets, const std::string& name_or_file) {
    if (const auto level = assets.find_or_load_level(name_or_file)) return *level;
    throw FileError(name_or_file, 1, assets.no_such_level(name_or_file));
}

/// Does the work, and turns what it throws into a message.
template <class Work>
ExitStatus reporting_errors(const Work& work) {
    try {
        return work();
    } catch (const FileError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "duskpass: " << error.what() << '\n';
    }
    return ExitStatus::bad_input;
}

ExitStatus play(const Options& options) {
    Assets assets(find_assets(options));
    const auto level = options.level.empty() ? std::nullopt : std::optional(find_level(assets, options.level));
    if (!options.record.empty()) OutputFile::try_out(options.record);

    LivePlay live(std::move(assets), level);
    Theatre theatre(live, options);
    // A run that ends in an error is the one most worth recording.
    const ExitStatus status = reporting_errors([&theatre] {
        while (theatre.run_frame() && !theatre.session().is_over()) {
        }
        return ExitStatus::success;
    });
    if (options.record.empty()) return status;
    OutputFile(options.record).write(live.as_scenario(options.record.parent_path()));
    if (live.was_retuned()) std::cerr << live.assets().text["window.retuned"] << '\n';
    return status;
}

void give_verdict(const Replay& replay, Session& session, bool will_close) {
    const Text& text = replay.assets().text;
    if (replay.failure()) {
        session.report(*replay.failure());
    } else {
        session.announce(text["window.passed"]);
    }
    if (will_close) session.add_to_notice(text["window.closing"]);
}

/// It closes by itself at the end, unless someone is there to look round.
ExitStatus watch(const Options& options) {
    const std::filesystem::path& file = options.scenarios.front();
    Replay replay(read_text_file(file), file, Assets(find_assets(options)));
    for (const std::string& warning : replay.warnings()) std::cerr << warning << '\n';

    Theatre theatre(replay, options);
    std::optional<std::chrono::steady_clock::time_point> ended;
    while (theatre.run_frame() && theatre.last_key() != SDL_SCANCODE_ESCAPE) {
        const bool will_close = !options.inspect && !theatre.last_key();
        const auto now = std::chrono::steady_clock::now();
        if (!theatre.session().is_over()) {
            ended.reset();
        } else if (!ended) {
            ended = now;
            give_verdict(replay, theatre.session(), will_close);
        } else if (will_close && now - *ended > last_look) {
            break;
        }
    }
    return replay.failure() ? ExitStatus::expectation_failed : ExitStatus::success;
}

/// A bad scenario does not stop the others, and the worst status is the answer.
ExitStatus test(const Options& options) {
    const Assets assets(find_assets(options));
    ExitStatus worst = ExitStatus::success;
    for (const std::filesystem::path& file : options.scenarios) {
        worst = std::max(worst, reporting_errors([&] { return test_scenario(load_scenario(file, assets), options); }));
    }
    return worst;
}

ExitStatus check(const Options& options) {
    Assets assets(find_assets(options));
    ExitStatus worst = ExitStatus::success;
    for (const std::string& level : options.levels_to_check) {
        worst = std::max(worst, reporting_errors([&] {
                             find_level(assets, level);
                             return ExitStatus::success;
                         }));
    }
    check_view_assets(assets.content, assets.folder);
    check_sounds(assets.folder);
    load_icon(assets.folder);
    if (worst == ExitStatus::success) {
        std::cout << fmt::format("{}: the assets and {} levels have no faults\n", assets.folder.string(),
                                 assets.content.levels.size());
    }
    return worst;
}

ExitStatus chart(const Options& options) {
    if (!options.assets.empty()) find_assets(options);  // a chart needs none, but a wrong folder is still a mistake
    std::vector<std::string_view> names;
    for (const fsm::ChartInfo& machine : all_charts()) {
        names.push_back(machine.name);
        if (machine.name != options.chart) continue;
        std::cout << draw_chart(machine, options.chart_format == "dot" ? ChartFormat::dot : ChartFormat::mermaid);
        return ExitStatus::success;
    }
    throw std::runtime_error(
        fmt::format("there is no machine '{}'; choose from {}", options.chart, fmt::join(names, ", ")));
}

}  // namespace

ExitStatus carry_out(const Options& options) {
    return reporting_errors([&options] {
        switch (options.command) {
            case Command::test: return test(options);
            case Command::watch: return watch(options);
            case Command::check: return check(options);
            case Command::chart: return chart(options);
            case Command::play: break;
        }
        return play(options);
    });
}

}  // namespace dusk

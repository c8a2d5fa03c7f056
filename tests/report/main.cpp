// Plays the campaign or a level with the test players, and prints the figures of docs/balance.md.
#include <fstream>

#include "report/options.hpp"
#include "report/summary.hpp"
#include "scenario/recording.hpp"

namespace dusk {
namespace {

void record(const Assets& assets, std::optional<std::size_t> level, const Outing& outing,
            const std::filesystem::path& file) {
    const std::string start = start_line(assets, level, file.parent_path());
    if (!(std::ofstream(file) << write_recording(assets, start, outing.inputs, outing.game) << std::flush))
        throw std::runtime_error("cannot write " + file.string());
}

/// The one level, or else the campaign's.
std::vector<std::size_t> levels_of(const Content& content, std::optional<std::size_t> level) {
    if (level) return {*level};
    std::vector<std::size_t> levels;
    for (const std::string_view name : campaign_levels) levels.push_back(content.find_level(name).value());
    return levels;
}

void take_census(const Content& content, const std::vector<std::size_t>& levels) {
    Census of_all;
    for (const std::size_t index : levels) {
        Census of_one;
        of_one.add(content.levels[index], content.items);
        of_all.add(content.levels[index], content.items);
        print_census(content.levels[index].name, of_one);
    }
    if (levels.size() > 1) print_census("in all", of_all);
}

void report(const Options& options) {
    Assets assets(options.assets);
    std::optional<std::size_t> level;
    if (!options.level.empty()) {
        level = assets.find_or_load_level(options.level);
        if (!level) throw std::runtime_error(assets.no_such_level(options.level));
    }
    const std::vector<std::size_t> levels = levels_of(assets.content, level);
    if (options.takes_census) return take_census(assets.content, levels);

    Guidebook guidebook(assets.content);
    for (const Skill& skill : options.players) {
        if (options.tries_fights) {
            for (const std::size_t index : levels) print_trials(guidebook, skill, options.seeds, index);
            continue;
        }
        Summary summary(guidebook);
        for (const int seed : options.seeds) {
            const Outing outing =
                level ? play_level(guidebook, skill, seed, *level) : play_campaign(guidebook, skill, seed);
            if (options.sums_up) {
                summary.add(seed, outing);
            } else {
                print_outing(guidebook, skill, seed, outing, options.is_brief);
            }
            if (!options.recording.empty()) record(assets, level, outing, options.recording);
        }
        if (options.sums_up) summary.print(skill);
    }
}

}  // namespace
}  // namespace dusk

int main(int count, char** arguments) {
    try {
        dusk::report(dusk::Options::read({arguments + 1, arguments + count}));
        return 0;
    } catch (const std::exception& fault) {
        std::fputs(fault.what(), stderr);
        std::fputs("\n", stderr);
        return 1;
    }
}

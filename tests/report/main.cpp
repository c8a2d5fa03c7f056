// Plays the campaign or a level with the test players, and prints the figures of docs/balance.md.
#include <fstream>

#include "report/options.hpp"
#include "report/printing.hpp"
#include "scenario/recording.hpp"

namespace dusk {
namespace {

void record(const Assets& assets, std::optional<std::size_t> level, const Outing& outing,
            const std::filesystem::path& file) {
    const std::string start = start_line(assets, level, file.parent_path());
    if (!(std::ofstream(file) << write_recording(assets, start, outing.inputs, outing.game) << std::flush))
        throw std::runtime_error("cannot write " + file.string());
}

void report(const Options& options) {
    Assets assets(options.assets);
    std::optional<std::size_t> level;
    if (!options.level.empty()) {
        level = assets.find_or_load_level(options.level);
        if (!level) throw std::runtime_error(assets.no_such_level(options.level));
    }
    Guidebook guidebook(assets.content);
    for (const Skill& skill : options.players) {
        if (options.tries_fights) {
            for (const std::string_view name : campaign_levels) {
                print_trials(guidebook, skill, options.seeds, level.value_or(assets.content.find_level(name).value()));
                if (level) break;
            }
            continue;
        }
        for (const int seed : options.seeds) {
            const Outing outing =
                level ? play_level(guidebook, skill, seed, *level) : play_campaign(guidebook, skill, seed);
            print_outing(guidebook, skill, seed, outing, options.is_brief);
            if (!options.recording.empty()) record(assets, level, outing, options.recording);
        }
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

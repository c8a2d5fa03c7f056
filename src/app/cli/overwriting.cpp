#include "app/cli/overwriting.hpp"

#include <algorithm>
#include <array>

#include "content/text_file.hpp"
#include "platform/platform.hpp"

namespace dusk {
namespace {

using std::filesystem::path;

constexpr std::array written_by_people{".scenario", ".tmx", ".tsx", ".tx", ".toml", ".ogg", ".wav"};

bool is_being_read(const path& file, const Assets& assets, const Arguments& arguments) {
    const auto is_it = [&file](const path& input) {
        std::error_code absent;
        return std::filesystem::equivalent(file, input, absent);
    };
    const auto is_made_from_it = [&](const Level& level) { return std::ranges::any_of(level.sources, is_it); };
    return std::ranges::any_of(arguments.scenarios, is_it) ||
           std::ranges::any_of(assets.content.levels, is_made_from_it);
}

bool is_an_asset(const path& file, const AssetFolders& folders) {
    for (const char* part : asset_parts) {
        const AssetFolders parts = folders / part;
        for (const path& folder : parts.layers()) {
            const path home = platform::real_path(folder);
            if (std::ranges::mismatch(home, file).in1 == home.end()) return true;
        }
    }
    return false;
}

void refuse_to_replace(const path& output, const Assets& assets, const Arguments& arguments) {
    const path file = platform::real_path(output);
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(file, unknown)) return;
    if (is_being_read(file, assets, arguments)) {
        throw FileError(output, 1, "this is being read, and would be overwritten; name another file to write");
    }
    if (output == arguments.record && has_extension(file, ".scenario")) return;
    const auto is_a = [&file](const char* extension) { return has_extension(file, extension); };
    const bool is_art = (is_a(".png") || is_a(".json")) && is_an_asset(file, assets.folders);
    if (is_art || std::ranges::any_of(written_by_people, is_a)) {
        throw FileError(output, 1,
                        "this is a file that the game reads, and would be overwritten; name another file to write");
    }
}

}  // namespace

void refuse_to_overwrite(const Assets& assets, const Arguments& arguments) {
    std::vector<path> taken;
    for (const path& output : {arguments.trace, arguments.screenshot, arguments.record}) {
        if (output.empty()) continue;
        refuse_to_replace(output, assets, arguments);
        std::error_code unknown;
        if (std::filesystem::is_other(output, unknown)) continue;  // such as /dev/null
        if (std::ranges::count(taken, platform::real_path(output)) > 0) {
            throw FileError(output, 1, "this is named for two outputs; give each a file of its own");
        }
        taken.push_back(platform::real_path(output));
    }
}

}  // namespace dusk

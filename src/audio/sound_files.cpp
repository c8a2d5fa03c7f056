#include "audio/sound_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <string>

#include "audio/ogg.hpp"
#include "content/file_error.hpp"

namespace dusk {

std::filesystem::path effect_file(const AssetFolders& assets, const Sound& sound, int take) {
    return assets.find(fmt::format("sounds/effects/{}_{}.ogg", sound.name, take + 1));
}

std::filesystem::path music_file(const AssetFolders& assets, Track track) {
    return assets.find(fmt::format("sounds/music/{}.ogg", track_names.at(static_cast<std::size_t>(track))));
}

std::optional<std::filesystem::path> layer_file(const AssetFolders& assets, Track track) {
    if (std::ranges::count(tracks_that_rise, track) == 0) return std::nullopt;
    return assets.find(fmt::format("sounds/music/{}_rise.ogg", track_names.at(static_cast<std::size_t>(track))));
}

void check_sounds(const AssetFolders& assets, std::span<const EnemyKind* const> kinds) {
    std::set<std::string> faults;
    const auto attempt = [&](const auto& open) {
        try {
            open();
        } catch (const FileError& fault) {
            faults.insert(fault.what());
        }
    };
    for (const Sound* sound : all_sounds()) {
        for (int take = 0; take < sound->takes; ++take) attempt([&] { open_ogg(effect_file(assets, *sound, take)); });
    }
    for (const Track track : all_tracks) {
        attempt([&] { return MusicLoop{music_file(assets, track)}; });
        if (const auto layer = layer_file(assets, track)) attempt([&] { return MusicLoop{*layer}; });
    }
    for (const EnemyKind* kind : kinds) {
        if (find_track(kind->music)) continue;
        faults.insert(fmt::format("the `music` in the {}'s `kind` is '{}'; choose from {}", kind->name, kind->music,
                                  fmt::join(track_names, ", ")));
    }
    if (faults.empty()) return;
    throw FileError({assets.top() / "sounds", 1, "mend these, or rebake with `assets/source/bake.py sound`:"}, faults);
}

}  // namespace dusk

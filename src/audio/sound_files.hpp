// Where the sounds are kept.
#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "audio/sound_table.hpp"
#include "content/asset_folders.hpp"
#include "game/enemies/enemy_kind.hpp"

namespace dusk {

/// `take` counts from 0.
std::filesystem::path effect_file(const AssetFolders& assets, const Sound& sound, int take);
std::filesystem::path music_file(const AssetFolders& assets, Track track);
/// What is added to the piece when the music rises. Not every piece has one.
std::optional<std::filesystem::path> layer_file(const AssetFolders& assets, Track track);

/// Throws a FileError that names every sound that is missing or cannot be played. It needs no sound device.
/// It also names each of `kinds` whose `music` is no track.
void check_sounds(const AssetFolders& assets, std::span<const EnemyKind* const> kinds = all_enemy_kinds());

}  // namespace dusk

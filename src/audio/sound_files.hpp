// Where the sounds are kept.
#pragma once

#include <filesystem>

#include "audio/sound_table.hpp"

namespace dusk {

/// `take` counts from 0.
std::filesystem::path effect_file(const std::filesystem::path& assets, const Sound& sound, int take);
std::filesystem::path music_file(const std::filesystem::path& assets, Track track);

/// Throws a FileError that names every sound that is missing or cannot be played. It needs no sound device.
/// An object's sounds are needed only if one of `levels` places it.
void check_sounds(const std::filesystem::path& assets, std::span<const Level> levels = {});

}  // namespace dusk

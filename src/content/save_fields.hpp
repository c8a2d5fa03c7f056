// The pieces that saves and records are made of.
#pragma once

#include <fmt/format.h>

#include <limits>

#include "content/toml_file.hpp"
#include "game/geometry.hpp"
#include "game/results/result.hpp"

namespace dusk {

inline constexpr int largest_count = std::numeric_limits<int>::max() / 2;

constexpr Vec in_px(Vec place) { return {to_px(place.x), to_px(place.y)}; }

inline Vec read_pair(TomlFile& file, const std::string& key) {
    constexpr int furthest_px = 1'000'000;
    return {file.whole(key + ".0", -furthest_px, furthest_px), file.whole(key + ".1", -furthest_px, furthest_px)};
}

inline int read_count(TomlFile& file, const std::string& key) { return file.whole(key, 0, largest_count); }

inline LevelScore read_score(TomlFile& file, const std::string& key) {
    return {read_count(file, key + ".ticks"), read_count(file, key + ".wounds"), read_count(file, key + ".parries")};
}

inline std::string score_text(const LevelScore& score) {
    return fmt::format("ticks = {}, wounds = {}, parries = {}", score.ticks, score.wounds, score.parries);
}

}  // namespace dusk

// The pieces that every format of save is made of.
#pragma once

#include <fmt/format.h>

#include "content/toml_file.hpp"
#include "game/geometry.hpp"

namespace dusk {

constexpr Vec in_px(Vec place) { return {to_px(place.x), to_px(place.y)}; }

inline Vec read_pair(TomlFile& file, const std::string& key) {
    constexpr int furthest_px = 1'000'000;
    return {file.whole(key + ".0", -furthest_px, furthest_px), file.whole(key + ".1", -furthest_px, furthest_px)};
}

/// Calls `read` with the key of each entry.
template <class Read>
void read_list(TomlFile& file, const std::string& key, int most, Read read) {
    if (file.length(key) > most) file.fail(key, fmt::format("is too long; it holds {} at most", most));
    for (int index = 0; index < file.length(key); ++index) read(fmt::format("{}.{}", key, index));
}

}  // namespace dusk

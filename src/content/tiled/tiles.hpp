// Tile ids, and how a layer stores them.
#pragma once

#include <cstdint>
#include <vector>

#include "content/tiled/xml.hpp"

namespace dusk::tiled {

/// A tile as a map refers to it: an id that counts through all its tilesets, under four bits of flips.
struct Gid {
    std::uint32_t bits = 0;

    static Gid from(const Value& value) { return {static_cast<std::uint32_t>(value.whole_number(0, UINT32_MAX))}; }

    std::uint32_t id() const { return bits & 0x0FFF'FFFFU; }
    bool is_empty() const { return id() == 0; }
    bool is_mirrored() const { return (bits & 0x8000'0000U) != 0; }
    bool is_upside_down() const { return (bits & 0x4000'0000U) != 0; }
    bool is_turned() const { return (bits & 0x2000'0000U) != 0; }  // flipped on its diagonal
};

/// The `count` tiles in `holder`, row by row. That is a layer's <data>, which names their format, or a chunk of it.
std::vector<Gid> read_tiles(const Element& data, const Element& holder, std::size_t count);

}  // namespace dusk::tiled

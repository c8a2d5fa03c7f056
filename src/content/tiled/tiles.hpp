// Tile ids: how a layer stores them, and what the tilesets say they are.
#pragma once

#include <cstdint>
#include <map>
#include <string>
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
};

/// The game draws its own terrain and decorations, so a tile's type is all that it needs from a tileset.
class Tilesets {
public:
    explicit Tilesets(const Element& map);

    /// Empty for a tile that has no type, or is in no tileset.
    std::string_view type_of(Gid tile) const;
    const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    void add(const Element& tileset, std::uint32_t first_id);

    std::map<std::uint32_t, std::string> types_;
    std::vector<std::filesystem::path> files_;
};

/// The `count` tiles of a tile layer, row by row, from whichever format it was saved in.
std::vector<Gid> read_tiles(const Element& layer, std::size_t count);

}  // namespace dusk::tiled

#include "content/tiled/tilesets.hpp"

#include <array>

#include "content/tiled.hpp"

namespace dusk::tiled {
namespace {

std::uint32_t tile_id(const Value& value, int least) {
    return static_cast<std::uint32_t>(value.whole_number(least, Gid{UINT32_MAX}.id()));
}

/// Like Tiled, it takes what is not a number for a missing one.
Vec read_pair(const std::optional<Element>& element, const char* x, const char* y, Vec fallback) {
    if (!element) return fallback;
    return {element->attribute(x).pixels_or(fallback.x), element->attribute(y).pixels_or(fallback.y)};
}

Vec read_alignment(const Element& tileset) {
    constexpr std::array<std::string_view, 9> row_by_row{"topleft", "top",        "topright", "left",       "center",
                                                         "right",   "bottomleft", "bottom",   "bottomright"};
    const Value alignment = tileset.attribute("objectalignment", "unspecified");
    if (alignment.text == "unspecified") return TileInfo{}.alignment;
    const int index = static_cast<int>(alignment.one_of(row_by_row));
    return {index % 3, index / 3};
}

}  // namespace

void TileInfo::warn_of_extras(Warnings& warnings) const {
    if (animation) warnings.add(*animation, "the game ignores a tile's animation; it plays its own sprites");
    if (collision_shapes) {
        warnings.add(*collision_shapes, "the game ignores a tile's collision shapes; its type decides what is solid");
    }
}

Tileset::Tileset(const Element& element) {
    plain.size = read_pair(element, "tilewidth", "tileheight", {});
    plain.offset = read_pair(element.child("tileoffset"), "x", "y", {});
    plain.alignment = read_alignment(element);
    for (const Element& tile : element.children("tile")) {
        if (listed.size() == max_tileset_tiles) {
            tile.fail(fmt::format("the tileset describes too many tiles; the most is {}", max_tileset_tiles));
        }
        TileInfo& info = listed[tile_id(tile.attribute("id"), 0)] = plain;
        info.type = tile.type().text;
        for (const Value& property : tile.properties()) info.properties.emplace(property.name, property);
        // In a collection, a tile is its own image or a part of it.
        info.size = read_pair(tile, "width", "height", read_pair(tile.child("image"), "width", "height", plain.size));
        info.animation = tile.child("animation");
        if (const auto shapes = tile.child("objectgroup")) info.collision_shapes = shapes->child("object");
    }
}

const Tileset& TilesetStore::read(const Element& entry) {
    const Value source = entry.attribute("source");
    const Element tileset = source.text.empty() ? entry : files_.follow(source, tileset_format);
    return tilesets_.try_emplace(tileset.identity(), tileset).first->second;
}

Tilesets::Tilesets(const Element& owner, TilesetStore& store) {
    const auto entries = owner.children("tileset");
    if (entries.size() > max_level_tilesets) {
        entries.back().fail(fmt::format("too many tilesets; the most is {}", max_level_tilesets));
    }
    for (const Element& entry : entries) {
        const std::uint32_t first_id = tile_id(entry.attribute("firstgid"), 1);
        by_first_id_.emplace(first_id, &store.read(entry));
    }
}

const TileInfo& Tilesets::operator[](Gid tile) const {
    static const TileInfo unknown;
    const TileInfo* plain = &unknown;
    // The nearest tileset below the id holds it, unless the ranges overlap, as they may in a map written by hand.
    for (auto at = by_first_id_.upper_bound(tile.id()); at != by_first_id_.begin();) {
        const auto& [first_id, tileset] = *--at;
        const auto found = tileset->listed.find(tile.id() - first_id);
        if (found != tileset->listed.end()) return found->second;
        if (plain == &unknown) plain = &tileset->plain;
    }
    return *plain;
}

}  // namespace dusk::tiled

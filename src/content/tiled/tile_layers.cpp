#include "content/tiled/tile_layers.hpp"

#include <array>
#include <unordered_map>
#include <utility>

#include "content/strings.hpp"
#include "content/tiled.hpp"

namespace dusk::tiled {
namespace {

constexpr std::array<std::string_view, 5> terrain_types{"rock", "plank", "spikes", "cracked", "wall"};
/// The back wall has none, and leaves the tile before it as it is.
constexpr std::array<std::optional<Tile>, 5> terrain_tiles{Tile::rock, Tile::plank, Tile::spikes, Tile::cracked, {}};

std::size_t tile_count(const Box& area) {
    return static_cast<std::size_t>(area.right - area.left) * static_cast<std::size_t>(area.bottom - area.top);
}

Box chunk_area(const Element& chunk) {
    const auto read = [&](const char* name, int least) {
        return static_cast<int>(chunk.attribute(name).whole_number(least, max_level_columns));
    };
    const Vec corner{read("x", -max_level_columns), read("y", -max_level_columns)};
    return Box{0, 0, read("width", 1), read("height", 1)}.moved(corner);
}

/// What a tile is as terrain. `at` is where the layer first uses it.
std::optional<Tile> read_terrain_tile(const Element& layer, Gid gid, const TileInfo& tile, Vec at, Warnings& warnings) {
    const std::string place = fmt::format("the tile at ({}, {})", at.x, at.y);
    const std::string type_name = "the type of " + place;
    const std::optional<Tile> terrain =
        terrain_tiles.at(Value{&layer.file(), layer.line(), type_name, tile.type}.one_of(terrain_types));

    const bool has_a_top = terrain == Tile::plank || terrain == Tile::spikes;
    if (has_a_top && (gid.is_upside_down() || gid.is_turned())) {
        warnings.add(layer, fmt::format("{} is flipped or rotated, but the game's {} always face up", place,
                                        terrain == Tile::plank ? "planks" : "spikes"));
    }
    if (tile.offset != Vec{}) {
        warnings.add(layer,
                     "terrain stays on the grid, so the game ignores its tileoffset; in Tileset Properties, "
                     "set Drawing Offset to 0");
    }
    if (tile.size != Vec{} && tile.size != Vec{tile_px, tile_px}) {
        warnings.add(layer, fmt::format("the layer has tiles of {}x{} px, but each fills one cell of {} px in the game",
                                        tile.size.x, tile.size.y, tile_px));
    }
    if (!tile.properties.empty()) {
        const Value& property = tile.properties.begin()->second;
        warnings.add(property, fmt::format("the game ignores the property \"{:.60}\" of terrain", property.name));
    }
    tile.warn_of_extras(warnings);
    return terrain;
}

}  // namespace

bool is_infinite(const Element& map) { return map.attribute("infinite", "0").whole_number(0, 1) == 1; }

Box stated_area(const Element& map) {
    return {0, 0, static_cast<int>(map.attribute("width").whole_number(1, max_level_columns)),
            static_cast<int>(map.attribute("height").whole_number(1, max_level_rows))};
}

TileLayers::TileLayers(const Element& map, std::span<const Layer> layers, Warnings& warnings) : warnings_(warnings) {
    for (const Layer& layer : layers) {
        if (layer.element.name() == "layer") layers_.push_back({layer, find_patches(map, layer)});
    }
}

std::vector<TileLayers::Patch> TileLayers::find_patches(const Element& map, const Layer& layer) {
    const std::optional<Element> data = layer.element.child("data");
    if (!data) layer.element.fail("the layer has no <data>; save the map again in Tiled");
    const Vec shift = shift_in_tiles(layer);
    std::vector<Patch> patches;
    for (const Element& chunk : data->children("chunk")) {
        patches.push_back({*data, chunk, chunk_area(chunk).moved(shift)});
        // Counted before any is unpacked, since a few bytes can unpack to millions of tiles.
        tiles_in_chunks_ += tile_count(patches.back().area);
        if (tiles_in_chunks_ > max_tiles_in_chunks) {
            chunk.fail(fmt::format("the map's chunks hold too many tiles; the most is {}", max_tiles_in_chunks));
        }
    }
    const bool is_blank = trimmed(data->content()).empty() && !data->child("tile");
    if (patches.empty() && !(is_blank && is_infinite(map))) {
        patches.push_back({*data, *data, stated_area(map).moved(shift)});
    }
    return patches;
}

Vec TileLayers::shift_in_tiles(const Layer& layer) const {
    const Vec shift{floor_div(layer.offset.x + tile_px / 2, tile_px), floor_div(layer.offset.y + tile_px / 2, tile_px)};
    if (layer.offset != Vec{shift.x * tile_px, shift.y * tile_px}) {
        warnings_.add(layer.element, fmt::format("terrain stays on the grid, so the game rounds the layer's offset; "
                                                 "set its Offset, and its group's, to a multiple of {}",
                                                 tile_px));
    }
    return shift;
}

template <class Visit>
void TileLayers::for_each_tile(const TileLayer& layer, Visit visit) {
    for (const auto& [data, holder, area] : layer.patches) {
        const std::vector<Gid> tiles = read_tiles(data, holder, tile_count(area));
        const int columns = area.right - area.left;
        for (int index = 0; index < std::ssize(tiles); ++index) {
            const Gid tile = tiles[static_cast<std::size_t>(index)];
            if (!tile.is_empty()) visit(tile, Vec{area.left + index % columns, area.top + index / columns});
        }
    }
}

std::optional<Box> TileLayers::painted_area() const {
    std::optional<Box> area;
    for (const TileLayer& layer : layers_) {
        for_each_tile(layer, [&](Gid, Vec at) {
            const Box cell = Box{0, 0, 1, 1}.moved(at);
            area = joined(area.value_or(cell), cell);
        });
    }
    return area;
}

void TileLayers::paint(Level& level, const Box& area, const Tilesets& tilesets) const {
    level.columns = area.right - area.left;
    level.rows = area.bottom - area.top;
    level.tiles.assign(tile_count(area), Tile::air);
    for (const TileLayer& layer : layers_) {
        const Element& element = layer.layer.element;
        std::unordered_map<std::uint32_t, std::optional<Tile>> known;
        bool leaves_the_map = false;
        for_each_tile(layer, [&](Gid gid, Vec at) {
            const auto [entry, is_new] = known.try_emplace(gid.bits);
            if (is_new) entry->second = read_terrain_tile(element, gid, tilesets[gid], at, warnings_);
            leaves_the_map |= !area.contains(at);
            if (!area.contains(at)) return;
            const auto index = static_cast<std::size_t>((at.y - area.top) * level.columns + at.x - area.left);
            if (entry->second) {
                level.tiles[index] = *entry->second;
            } else {
                level.back_wall.resize(level.tiles.size());
                level.back_wall[index] = true;
            }
        });
        if (leaves_the_map) warnings_.add(element, "the game drops the tiles that the layer's offset puts off the map");
        if (layer.layer.is_hidden && !known.empty()) {
            warnings_.add(element, "this layer is hidden in Tiled, but its tiles are in the game");
        }
        if (std::cmp_greater(std::ranges::count(level.tiles, Tile::cracked), max_cracked_tiles)) {
            element.fail(fmt::format("too many cracked tiles; the most is {}", max_cracked_tiles));
        }
    }
}

}  // namespace dusk::tiled

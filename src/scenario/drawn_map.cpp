#include "scenario/drawn_map.hpp"

#include "content/words.hpp"
#include "game/hero/hero_data.hpp"

namespace dusk {
namespace {

constexpr int largest_map_side = 4096;

Tile tile_for(char mark) {
    switch (mark) {
        case '#': return Tile::rock;
        case '=': return Tile::plank;
        case '^': return Tile::spikes;
        case '%': return Tile::cracked;
        case '.':
        case '@': return Tile::air;
        default: throw LineError("a map's row is made of # = ^ % . and @ alone, and the map closes with 'end'");
    }
}

}  // namespace

void add_map_row(Level& map, std::string_view row) {
    for (const char mark : row) map.tiles.push_back(tile_for(mark));
    if (row.size() > largest_map_side || map.rows >= largest_map_side) {
        throw LineError(fmt::format("the map is too large; keep each side within {} tiles", largest_map_side));
    }
    const int width = static_cast<int>(row.size());
    if (map.rows > 0 && width != map.columns) {
        throw LineError(fmt::format("this row is {} tiles wide; make it {}, like the first", width, map.columns));
    }
    map.columns = width;
    ++map.rows;
    for (std::size_t at = row.find('@'); at != std::string_view::npos; at = row.find('@', at + 1)) {
        if (map.start != Vec{}) throw LineError("this is the map's second @; it needs exactly one");
        map.start = {static_cast<int>(at) * tile_size + tile_size / 2, map.height()};
    }
}

void check_map(const Level& map) {
    if (map.start == Vec{}) throw LineError("the map has no @; put one on the tile that her feet are in");
    if (Terrain(map).has_rock(Box::standing_at(map.start, low_size))) {
        throw LineError("there is no room for her at the @; clear the tile above it");
    }
    if (static_cast<std::size_t>(std::ranges::count(map.tiles, Tile::cracked)) > max_cracked_tiles) {
        throw LineError(fmt::format("the map has too much cracked rock; keep it within {} tiles", max_cracked_tiles));
    }
}

Level flat_floor() {
    constexpr int columns = 512;
    constexpr int rows_of_air = 20;
    Level floor{.name = "flat_floor", .theme = "training", .columns = columns, .rows = rows_of_air + 6};
    floor.tiles.resize(std::size_t{columns} * rows_of_air, Tile::air);
    floor.tiles.resize(columns * static_cast<std::size_t>(floor.rows), Tile::rock);
    floor.start = {floor.width() / 2, rows_of_air * tile_size};
    return floor;
}

}  // namespace dusk

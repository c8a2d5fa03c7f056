#include "content/tiled.hpp"

#include <array>
#include <utility>

#include "content/tiled/objects.hpp"

namespace dusk {
namespace tiled {
namespace {

constexpr std::array<std::string_view, 3> depth_names{"behind_terrain", "behind_actors", "in_front"};
constexpr std::array<std::pair<std::string_view, Tile>, 4> terrain_types{
    {{"rock", Tile::rock}, {"plank", Tile::plank}, {"spikes", Tile::spikes}, {"cracked", Tile::cracked}}};

void require_supported_settings(const Element& map) {
    if (const Value orientation = map.attribute("orientation"); orientation.text != "orthogonal") {
        orientation.fail("orthogonal: in Map Properties, set Orientation to Orthogonal");
    }
    if (const Value infinite = map.attribute("infinite", "0"); infinite.text != "0") {
        infinite.fail("0: in Map Properties, untick Infinite");
    }
    for (const Value& side : {map.attribute("tilewidth"), map.attribute("tileheight")}) {
        if (side.pixels() != tile_px) {
            side.fail(fmt::format("{0}: in Map Properties, set Tile Width and Tile Height to {0}", tile_px));
        }
    }
}

Level empty_level(const Element& map) {
    Level level;
    level.name = map.file().path().stem().string();
    level.file = map.file().path().string();
    level.columns = static_cast<int>(map.attribute("width").whole_number(1, max_level_columns));
    level.rows = static_cast<int>(map.attribute("height").whole_number(1, max_level_rows));
    level.tiles.assign(static_cast<std::size_t>(level.columns) * level.rows, Tile::air);
    map.allow_properties({"theme"});
    if (const auto theme = map.property("theme")) {
        level.theme = theme->text;
        level.theme_line = theme->line;
    }
    return level;
}

Layer layer_inside(const Layer& group, const Element& element) {
    const Vec offset{element.attribute("offsetx", "0").pixels(), element.attribute("offsety", "0").pixels()};
    Layer layer{element, group.offset + offset, group.depth};
    if (!is_within(layer.offset, {}, max_level_columns * tile_px)) {
        element.fail("the layer is shifted off any map; set its Horizontal and Vertical Offset to 0");
    }
    element.allow_properties({"depth"});
    if (const auto depth = element.property("depth")) {
        layer.depth = static_cast<Decoration::Depth>(depth->one_of(depth_names));
    }
    return layer;
}

/// Bottom to top. Hidden layers count, since designers hide them to work on others; image layers are only guides.
void collect_layers(const Layer& group, std::vector<Layer>& layers) {
    for (const Element& element : group.element.children()) {
        const std::string_view name = element.name();
        if (name != "layer" && name != "objectgroup" && name != "group") continue;
        if (layers.size() == max_level_layers) {
            element.fail(fmt::format("too many layers; the most is {}", max_level_layers));
        }
        const Layer layer = layer_inside(group, element);
        layers.push_back(layer);
        if (name == "group") collect_layers(layer, layers);
    }
}

/// Returns whether the type is one of the terrain's.
bool paint(Level& level, std::size_t index, std::string_view type) {
    if (type == "wall") {
        level.back_wall.resize(level.tiles.size());
        level.back_wall[index] = true;
        return true;
    }
    for (const auto& [name, tile] : terrain_types) {
        if (name != type) continue;
        level.tiles[index] = tile;
        return true;
    }
    return false;
}

void read_terrain(const Layer& layer, const Tilesets& tilesets, Level& level) {
    const Element& element = layer.element;
    if (layer.offset != Vec{}) {
        element.fail("a tile layer cannot be shifted; set its Horizontal and Vertical Offset, and its group's, to 0");
    }
    const std::vector<Gid> tiles = read_tiles(element, level.tiles.size());
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (tiles[index].is_empty()) continue;
        const std::string_view type = tilesets.type_of(tiles[index]);
        if (paint(level, index, type)) continue;
        const std::string tile =
            fmt::format("the type of the tile at ({}, {})", index % level.columns, index / level.columns);
        Value{&element.file(), element.line(), tile, type}.fail_as_none_of(
            std::array{"rock", "plank", "spikes", "cracked", "wall"});
    }
    if (std::cmp_greater(std::ranges::count(level.tiles, Tile::cracked), max_cracked_tiles)) {
        element.fail(fmt::format("too many cracked tiles; the most is {}", max_cracked_tiles));
    }
}

}  // namespace
}  // namespace tiled

Level load_level(const std::filesystem::path& file, std::span<const std::string> item_ids) {
    const tiled::XmlFile xml(file);
    const tiled::Element map = xml.root("map");
    tiled::require_supported_settings(map);
    Level level = tiled::empty_level(map);

    const tiled::Tilesets tilesets(map);
    level.sources = tilesets.files();
    level.sources.insert(level.sources.begin(), file);
    std::vector<tiled::Layer> layers;
    tiled::collect_layers({map}, layers);
    for (const tiled::Layer& layer : layers) {
        if (layer.element.name() == "layer") tiled::read_terrain(layer, tilesets, level);
    }
    tiled::read_objects(map, layers, tilesets, item_ids, level);
    return level;
}

}  // namespace dusk

#include "content/tiled.hpp"

#include "content/tiled/infinite.hpp"
#include "content/tiled/objects.hpp"

namespace dusk {
namespace tiled {
namespace {

void require_supported_settings(const Element& map) {
    if (const Value orientation = map.attribute("orientation"); orientation.text != "orthogonal") {
        orientation.fail("orthogonal: in Map Properties, set Orientation to Orthogonal");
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
    map.allow_properties({"theme", "par"});
    if (const auto par = map.property("par"))
        level.par = static_cast<int>(par->whole_number(0, longest_par)) * ticks_per_second;
    if (const auto theme = map.property("theme")) {
        level.theme = theme->text;
        level.theme_line = theme->line;
    }
    return level;
}

Level read_level(LevelFiles& files, std::span<const std::string> item_ids) {
    const Element map = files.map();
    require_supported_settings(map);
    Level level = empty_level(map);
    Warnings warnings;
    TilesetStore store(files);
    Templates templates(files, store);

    const Tilesets tilesets(map, store);
    const std::vector<Layer> layers = read_layers(map, warnings);
    const TileLayers terrain(map, layers, warnings);
    std::vector<ObjectLayer> object_layers = read_object_layers(layers, tilesets, templates, warnings);

    const Box area = is_infinite(map) ? area_of_infinite_map(map, terrain, object_layers) : stated_area(map);
    terrain.paint(level, area, tilesets);
    for (ObjectLayer& layer : object_layers) {
        for (MapObject& object : layer.objects) object.move({-area.left * tile_size, -area.top * tile_size});
    }
    read_objects(map, object_layers, item_ids, level, warnings);

    level.sources = files.paths();
    level.warnings = warnings.lines();
    return level;
}

}  // namespace
}  // namespace tiled

Level load_level(const std::filesystem::path& file, std::span<const std::string> item_ids) {
    return load_level(file, item_ids, file.parent_path());
}

Level load_level(const std::filesystem::path& file, std::span<const std::string> item_ids,
                 const AssetFolders& folders) {
    tiled::LevelFiles files(file, folders);
    return tiled::read_level(files, item_ids);
}

}  // namespace dusk

// A map laid end to end, to see how the costs grow with a level.
#pragma once

#include <fmt/format.h>

#include <pugixml.hpp>

#include "support/shipped.hpp"
#include "support/workshop.hpp"

namespace dusk {

inline void repeat_tiles(pugi::xml_node layer, int times) {
    std::istringstream rows(layer.child_value("data"));
    std::string all;
    for (std::string row; rows >> row;) {
        if (!row.ends_with(',')) row += ',';
        for (int copy = 0; copy < times; ++copy) all += row;
    }
    all.pop_back();
    layer.child("data").text() = all.c_str();
    layer.attribute("width") = layer.attribute("width").as_int() * times;
}

inline void repeat_objects(pugi::xml_node group, int times, int width) {
    for (const pugi::xpath_node& found : group.select_nodes("object[not(@type='start' or @type='secret')]")) {
        for (int copy = 1; copy < times; ++copy) {
            pugi::xml_attribute x = group.append_copy(found.node()).attribute("x");
            x = x.as_double() + copy * width;
        }
    }
}

/// Writes the first release's `bamboo_path` so many times over, with as many times its enemies, pickups and scenery.
/// Ten of today's would pass a level's limits.
inline std::filesystem::path write_long_level(const ScratchFolder& folder, int times) {
    const std::filesystem::path levels = project_root() / "tests/fixtures/released_assets/levels";
    pugi::xml_document document;
    document.load_file((levels / "bamboo_path.tmx").c_str());
    pugi::xml_node map = document.child("map");
    const int columns = map.attribute("width").as_int();

    map.attribute("width") = columns * times;
    for (pugi::xml_node tileset : map.children("tileset")) {
        tileset.attribute("source") = (levels / tileset.attribute("source").value()).c_str();
    }
    for (const pugi::xml_node layer : map.children("layer")) repeat_tiles(layer, times);
    for (const pugi::xml_node group : map.children("objectgroup")) repeat_objects(group, times, columns * tile_px);

    const std::filesystem::path file = folder / fmt::format("bamboo_{}_times.tmx", times);
    document.save_file(file.c_str());
    return file;
}

}  // namespace dusk

#include "content/tiled/layers.hpp"

#include <array>

#include "content/strings.hpp"
#include "content/tiled.hpp"

namespace dusk::tiled {
namespace {

constexpr std::array<std::string_view, 3> depth_names{"behind_terrain", "behind_actors", "in_front"};

bool is_hidden_in(const Layer& group, const Element& element) {
    return group.is_hidden || element.attribute("visible").text == "0";
}

Layer layer_inside(const Layer& group, const Element& element) {
    const Vec offset{element.attribute("offsetx", "0").pixels(), element.attribute("offsety", "0").pixels()};
    Layer layer{element, group.offset + offset, group.depth, is_hidden_in(group, element)};
    if (!is_within(layer.offset, {}, max_level_columns * tile_px)) {
        element.fail("the layer is shifted off any map; set its Horizontal and Vertical Offset to 0");
    }
    element.allow_properties({"depth"});
    if (const auto depth = element.property("depth")) {
        layer.depth = static_cast<Decoration::Depth>(depth->one_of(depth_names));
    }
    return layer;
}

void collect_layers(const Layer& group, std::vector<Layer>& layers, Warnings& warnings) {
    for (auto element = group.element.first_child(); element; element = element->next_sibling()) {
        const std::string_view name = element->name();
        if (name == "imagelayer" && !is_hidden_in(group, *element)) {
            warnings.add(*element, "the game does not draw an image layer; if it is only a guide, hide it");
        }
        if (name != "layer" && name != "objectgroup" && name != "group") continue;
        if (layers.size() == max_level_layers) {
            element->fail(fmt::format("too many layers; the most is {}", max_level_layers));
        }
        const Layer layer = layer_inside(group, *element);
        warn_of_effects(*element, warnings);
        layers.push_back(layer);
        if (name == "group") collect_layers(layer, layers, warnings);
    }
}

}  // namespace

std::vector<Layer> read_layers(const Element& map, Warnings& warnings) {
    std::vector<Layer> layers;
    collect_layers({map}, layers, warnings);
    return layers;
}

void warn_of_effects(const Element& element, Warnings& warnings) {
    const auto warn = [&](const char* attribute, const char* setting, const char* neutral) {
        warnings.add(element, fmt::format("the game ignores {}; set {} to {}", attribute, setting, neutral));
    };
    const auto is_one = [&](const char* name) { return element.attribute(name, "1").number() == 1.0; };
    if (!is_one("opacity")) warn("opacity", "Opacity", "1");
    if (!is_one("parallaxx") || !is_one("parallaxy")) warn("parallax", "Parallax Factor", "1");
    const std::string tint = lower_case(element.attribute("tintcolor").text);
    if (!tint.empty() && tint != "#ffffff" && tint != "#ffffffff") warn("tintcolor", "Tint Color", "white");
    if (element.attribute("mode", "normal").text != "normal") warn("the blend mode", "it", "Normal");
}

}  // namespace dusk::tiled

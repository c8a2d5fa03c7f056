#include "content/tiled/map_object.hpp"

#include <cmath>
#include <numbers>

#include "content/tiled.hpp"

namespace dusk::tiled {
namespace {

Box in_subpixels(const Box& box) { return {px(box.left), px(box.top), px(box.right), px(box.bottom)}; }

Vec rotated(Vec point, double degrees) {
    const double cos = std::cos(degrees * std::numbers::pi / 180);
    const double sin = std::sin(degrees * std::numbers::pi / 180);
    return {static_cast<int>(std::lround(point.x * cos - point.y * sin)),
            static_cast<int>(std::lround(point.x * sin + point.y * cos))};
}

/// The least upright box that holds the rotated one.
Box rotated(const Box& box, double degrees) {
    if (degrees == 0) return box;
    const auto corner = [&](int x, int y) { return Box{}.moved(rotated(Vec{x, y}, degrees)); };
    return joined(joined(corner(box.left, box.top), corner(box.right, box.top)),
                  joined(corner(box.left, box.bottom), corner(box.right, box.bottom)));
}

/// Tiled stretches a tile's offset along with the tile.
int stretched(int offset, int size, int natural_size) {
    constexpr double furthest = max_level_columns * tile_px;
    const double scale = natural_size > 0 ? static_cast<double>(size) / natural_size : 1;
    return static_cast<int>(std::lround(std::clamp(offset * scale, -furthest, furthest)));
}

/// In px from the object's x and y.
Box aligned(Vec size, Vec alignment) {
    return Box{0, 0, size.x, size.y}.moved({-size.x * alignment.x / 2, -size.y * alignment.y / 2});
}

Vec drawn_size(const TileInfo& tile, Vec size) {
    return {size.x != 0 ? size.x : tile.size.x, size.y != 0 ? size.y : tile.size.y};
}

Box drawn_box(const TileInfo& tile, Vec stated_size) {
    const Vec size = drawn_size(tile, stated_size);
    return aligned(size, tile.alignment)
        .moved({stretched(tile.offset.x, size.x, tile.size.x), stretched(tile.offset.y, size.y, tile.size.y)});
}

MapObject place_object(const Element& element, const Template& from, const ObjectFields& fields, Vec layer_offset) {
    const TileInfo* tile = fields.tile;
    MapObject object{element, &from, element.type(), fields.gid, tile, fields.shape};
    object.type.text = fields.type.empty() && tile != nullptr ? tile->type : fields.type;

    const Vec at = layer_offset + Vec{element.attribute("x", "0").pixels(), element.attribute("y", "0").pixels()};
    const double rotation = object.is_decoration() ? 0 : fields.rotation;
    const auto placed = [&](const Box& box) { return in_subpixels(rotated(box, rotation).moved(at)); };
    object.bare_box = placed(aligned(fields.size, tile != nullptr ? tile->alignment : Vec{}));
    object.box = tile != nullptr ? placed(drawn_box(*tile, fields.size)) : object.bare_box;
    for (const Vec point : fields.points) {
        const Vec turned = at + rotated(point, rotation);
        object.points.push_back({px(turned.x), px(turned.y)});
    }
    return object;
}

void warn_of_looks(const MapObject& object, const ObjectFields& fields, Warnings& warnings) {
    const Element& element = object.element;
    const bool is_box = fields.shape != "point" && fields.shape != "polyline";
    if (object.tile != nullptr ? fields.rotation != 0 : is_box && std::fmod(fields.rotation, 90) != 0) {
        warnings.add(element, "the game keeps this object upright, whatever its rotation; set Rotation to 0");
    }
    if (fields.shape == "capsule") warnings.add(element, "the game takes a capsule for a rectangle");
    warn_of_effects(element, warnings);
    if (object.tile == nullptr) return;

    const TileInfo& tile = *object.tile;
    tile.warn_of_extras(warnings);
    if (object.gid.is_upside_down() || object.gid.is_turned()) {
        warnings.add(element, "this object is flipped vertically, but the game draws it the right way up");
    }
    if (object.is_decoration() && tile.size != Vec{} && drawn_size(tile, fields.size) != tile.size) {
        warnings.add(element,
                     "this decoration is resized, but the game draws it at its own size; choose Reset Tile Size");
    }
}

}  // namespace

bool MapObject::is_decoration() const {
    const std::string_view name = type.text;
    return tile != nullptr && !name.empty() && name == tile->type && name != "start" && name != "sign" &&
           find_object_kind(name) == nullptr && find_enemy_kind(name) == nullptr;
}

void MapObject::move(Vec by) {
    box = box.moved(by);
    bare_box = bare_box.moved(by);
    for (Vec& point : points) point = point + by;
}

std::vector<Value> MapObject::properties() const {
    std::vector<Value> all = element.properties();
    for (const Value& inherited : from_template->properties) {
        if (std::ranges::count(all, inherited.name, &Value::name) == 0) all.push_back(inherited);
    }
    return all;
}

std::vector<ObjectLayer> read_object_layers(std::span<const Layer> layers, const Tilesets& tilesets,
                                            Templates& templates, Warnings& warnings) {
    std::vector<ObjectLayer> read;
    std::size_t count = 0;
    for (const Layer& layer : layers) {
        if (layer.element.name() != "objectgroup") continue;
        std::vector<MapObject>& objects = read.emplace_back(ObjectLayer{layer}).objects;
        for (const Element& element : layer.element.children("object")) {
            if (++count > max_level_objects) {
                element.fail(fmt::format("too many objects; the most is {}", max_level_objects));
            }
            const Template& from = templates.of(element);
            ObjectFields fields = from.fields;
            fields.override_with(element, tilesets);
            const bool is_hidden = layer.is_hidden || fields.is_hidden;
            if (fields.shape == "text") {
                if (!is_hidden) warnings.add(element, "the game does not draw a text object; use a sign, or hide it");
                continue;
            }
            if (is_hidden) warnings.add(element, "this object is hidden in Tiled, but it is in the game");
            objects.push_back(place_object(element, from, fields, layer.offset));
            warn_of_looks(objects.back(), fields, warnings);
        }
    }
    return read;
}

}  // namespace dusk::tiled

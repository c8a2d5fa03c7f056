#include "content/tiled/objects.hpp"

#include <array>
#include <sstream>

#include "content/tiled.hpp"
#include "content/tiled/wiring.hpp"
#include "game/hero/hero_data.hpp"
#include "game/names_of.hpp"
#include "game/world/terrain.hpp"

namespace dusk::tiled {
namespace {

constexpr Vec thing_size{px(2), px(2)};

constexpr int longest_patrol = 2000;
constexpr std::size_t most_path_points = 16;

/// One object, wherever Tiled keeps the corner of its kind of shape.
struct Object {
    Element element;
    Gid tile;    // empty unless it is a tile object
    Value type;  // its own, or else its tile's
    Box box;     // a point's has no size

    Vec feet() const { return {px(to_px(box.centre().x)), box.bottom}; }
};

Box box_of(const Element& element, bool is_tile, Vec offset) {
    const auto length = [&](const char* name) { return element.attribute(name, "0").pixels(); };
    const int left = offset.x + length("x");
    // A tile object's y is its bottom edge, and any other's is its top.
    const int top = offset.y + length("y") - (is_tile ? length("height") : 0);
    return {px(left), px(top), px(left + length("width")), px(top + length("height"))};
}

Object object_from(const Element& element, const Layer& layer, const Tilesets& tilesets) {
    if (!element.attribute("template").text.empty()) {
        element.fail("object templates are not supported; select the object and choose Detach");
    }
    if (const Value rotation = element.attribute("rotation", "0"); rotation.pixels() != 0) rotation.fail("0");
    const Gid tile = Gid::from(element.attribute("gid", "0"));
    Value type = element.type();
    if (type.text.empty()) type.text = tilesets.type_of(tile);
    const ObjectKind* kind = find_object_kind(type.text);
    if (kind != nullptr && kind->shape == ObjectKind::Shape::path) {
        if (!element.has_child("polyline"))
            element.fail(fmt::format("the {} has no path; draw it as a polyline", type.text));
    } else {
        for (const char* shape : {"polygon", "polyline", "ellipse"}) {
            if (element.has_child(shape))
                element.fail(fmt::format("{}s are not supported here; use a rectangle", shape));
        }
    }
    return {element, tile, type, box_of(element, !tile.is_empty(), layer.offset)};
}

template <typename Thing>
void add(std::vector<Thing>& things, const Thing& thing, std::size_t most, const Object& object, const char* plural) {
    if (things.size() == most) object.element.fail(fmt::format("too many {}; the most is {}", plural, most));
    things.push_back(thing);
}

class ObjectReader {
public:
    ObjectReader(const Tilesets& tilesets, std::span<const std::string> item_ids, Level& level)
        : tilesets_(tilesets), item_ids_(item_ids), level_(level) {}

    void finish(const Element& map) const {
        if (!has_start_) map.fail("the level has no start; add a point object of type start");
        wiring_.finish(level_);
    }

    void read_layer(const Layer& layer) {
        const auto first_decoration = std::ssize(level_.decorations);
        for (const Element& element : layer.element.children("object")) {
            if (++count_ > max_level_objects) {
                element.fail(fmt::format("too many objects; the most is {}", max_level_objects));
            }
            const bool is_designers_note = element.has_child("text");
            if (!is_designers_note) read(object_from(element, layer, tilesets_), layer.depth);
        }
        if (layer.element.attribute("draworder", "topdown").text == "topdown") {
            std::ranges::sort(level_.decorations.begin() + first_decoration, level_.decorations.end(), {},
                              [](const Decoration& one) { return std::pair(one.bottom_left.y, one.line); });
        }
    }

private:
    void read(const Object& object, Decoration::Depth depth) {
        const std::string_view type = object.type.text;
        if (type == "start") return read_start(object);
        if (type == "sign") return read_sign(object);
        if (const ObjectKind* kind = find_object_kind(type)) return read_placement(object, *kind);
        if (const EnemyKind* kind = find_enemy_kind(type)) return read_enemy(object, *kind);
        if (!type.empty() && type == tilesets_.type_of(object.tile)) return read_decoration(object, depth);
        std::vector<std::string_view> types{"start", "sign"};
        for (const auto& more : {names_of(all_object_kinds()), names_of(all_enemy_kinds())}) {
            types.insert(types.end(), more.begin(), more.end());
        }
        if (const std::string_view own = tilesets_.type_of(object.tile); !own.empty()) types.push_back(own);
        object.type.fail_as_none_of(types);
    }

    void read_start(const Object& object) {
        object.element.allow_properties({});
        if (has_start_) object.element.fail("this is a second start; a level has exactly one");
        level_.start = clear_spot(object, standing_size);
        has_start_ = true;
    }

    void read_enemy(const Object& object, const EnemyKind& kind) {
        constexpr std::array<std::string_view, 2> sides{"left", "right"};
        object.element.allow_properties({"facing", "patrol"});
        EnemyPost post{
            .kind = &kind, .feet = clear_spot(object, standing_size), .id = wiring_.claim_id(object.element)};
        if (const auto facing = object.element.property("facing")) post.facing = facing->one_of(sides) == 0 ? -1 : 1;
        if (const auto patrol = object.element.property("patrol")) {
            post.patrol = px(static_cast<int>(patrol->whole_number(0, longest_patrol)));
        }
        add(level_.enemies, post, max_enemies, object, "enemies");
    }

    void read_placement(const Object& object, const ObjectKind& kind) {
        const Element& element = object.element;
        if (std::ranges::count(level_.objects, &kind, &Placement::kind) == kind.most && kind.most > 0) {
            element.fail(kind.most == 1 ? fmt::format("this is a second {}; a level has at most one", kind.name)
                                        : fmt::format("too many {}s; the most is {}", kind.name, kind.most));
        }
        read_wires(element, kind);
        Placement placement{.kind = &kind, .id = wiring_.claim_id(element)};
        for (const Property& property : kind.properties) placement.settings.push_back(setting(element, property));
        if (kind.shape == ObjectKind::Shape::point)
            placement.area = Box::standing_at(clear_spot(object, kind.clearance), {});
        if (kind.shape == ObjectKind::Shape::rectangle) placement.area = area(object);
        if (kind.shape == ObjectKind::Shape::path) {
            placement.path = path(object);
            placement.area = placement.path.bounds();
        }
        add(level_.objects, placement, max_placed_objects, object, "level objects");
    }

    /// Any other property must be one of the kind's.
    void read_wires(const Element& element, const ObjectKind& kind) {
        std::vector<std::string_view> allowed;
        for (const Property& property : kind.properties) allowed.push_back(property.name);
        if (kind.sends_signals) allowed.emplace_back("target");
        for (const Value& property : element.properties()) {
            if (!kind.sends_signals || !Wiring::is_wire(property.name)) continue;
            wiring_.add_wire(level_.objects.size(), property);
            if (property.name != "target") allowed.push_back(property.name);
        }
        element.allow_properties(allowed);
    }

    Setting setting(const Element& element, const Property& property) const {
        constexpr std::array<std::string_view, 2> flags{"false", "true"};
        const std::optional<Value> value = property.type == Property::Type::item
                                               ? element.required_property(property.name)
                                               : element.property(property.name);
        Setting read{property.name, property.fallback, "", value ? value->line : element.line()};
        if (!value) return read;
        switch (property.type) {
            case Property::Type::number:
                read.number = static_cast<int>(value->whole_number(property.least, property.most));
                break;
            case Property::Type::flag: read.number = static_cast<int>(value->one_of(flags)); break;
            case Property::Type::item: read.number = static_cast<int>(value->one_of(item_ids_)); break;
            case Property::Type::level: read.text = value->text; break;
        }
        return read;
    }

    /// Tiled writes "0,0 48,-16", from the object's own place.
    Path path(const Object& object) const {
        const Value all = object.element.children("polyline").front().attribute("points");
        std::istringstream pairs{std::string(all.text)};
        Path read;
        for (std::string pair; pairs >> pair;) {
            const std::size_t comma = std::min(pair.find(','), pair.size());
            const auto length = [&](std::string_view text) {
                return px(Value{all.file, all.line, "a point", text}.pixels());
            };
            const Vec point = Vec{object.box.left, object.box.top} +
                              Vec{length(std::string_view(pair).substr(0, comma)),
                                  length(std::string_view(pair).substr(std::min(comma + 1, pair.size())))};
            if (!Box{0, 0, level_.width() + 1, level_.height() + 1}.contains(point)) {
                object.element.fail(fmt::format("the {}'s path leaves the map; move it inside", object.type.text));
            }
            add(read.points, point, most_path_points, object, "points in the path");
        }
        if (read.length() == 0)
            object.element.fail(
                fmt::format("the {} goes nowhere; give its polyline two different points", object.type.text));
        return read;
    }

    void read_sign(const Object& object) {
        object.element.allow_properties({"text"});
        const Value text = object.element.required_property("text");
        level_.signs.push_back({clear_spot(object, thing_size), std::string(text.text), text.line});
    }

    void read_decoration(const Object& object, Decoration::Depth depth) {
        object.element.allow_properties({});
        if (object.tile.is_upside_down()) object.element.fail("a decoration can be flipped only horizontally");
        level_.decorations.push_back({std::string(object.type.text),
                                      {object.box.left, object.box.bottom},
                                      object.tile.is_mirrored(),
                                      depth,
                                      object.element.line()});
    }

    /// Where the object stands, provided that a body of this size fits there.
    Vec clear_spot(const Object& object, Vec size) const {
        const Box body = Box::standing_at(object.feet(), size);
        if (body.left < 0 || body.right > level_.width() || body.bottom <= 0 || body.bottom > level_.height()) {
            object.element.fail(fmt::format("the {} is outside the map; move it inside", object.type.text));
        }
        if (Terrain(level_).has_rock(body)) {
            object.element.fail(fmt::format("the {} is inside rock; it needs {}x{} px clear above its bottom centre",
                                            object.type.text, to_px(size.x), to_px(size.y)));
        }
        return object.feet();
    }

    Box area(const Object& object) const {
        const Box& box = object.box;
        if (box.right <= box.left || box.bottom <= box.top) {
            object.element.fail(fmt::format("the {} has no size; draw it as a rectangle", object.type.text));
        }
        if (!box.overlaps({0, 0, level_.width(), level_.height()})) {
            object.element.fail(fmt::format("the {} is outside the map; move it inside", object.type.text));
        }
        return box;
    }

    const Tilesets& tilesets_;
    std::span<const std::string> item_ids_;
    Level& level_;
    Wiring wiring_;
    std::size_t count_ = 0;
    bool has_start_ = false;
};

}  // namespace

void read_objects(const Element& map, std::span<const Layer> layers, const Tilesets& tilesets,
                  std::span<const std::string> item_ids, Level& level) {
    ObjectReader reader(tilesets, item_ids, level);
    for (const Layer& layer : layers) {
        if (layer.element.name() == "objectgroup") reader.read_layer(layer);
    }
    reader.finish(map);
}

}  // namespace dusk::tiled

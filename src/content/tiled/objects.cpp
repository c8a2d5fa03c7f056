#include "content/tiled/objects.hpp"

#include <array>

#include "content/tiled/properties.hpp"
#include "content/tiled/wiring.hpp"
#include "game/hero/hero_data.hpp"
#include "game/names_of.hpp"
#include "game/world/terrain.hpp"

namespace dusk::tiled {
namespace {

constexpr Vec thing_size{px(2), px(2)};
constexpr int longest_patrol = 2000;
constexpr int last_wave = 99;
constexpr std::array<std::string_view, 2> flags{"false", "true"};

Vec feet_of(const Box& box) { return {px(to_px(box.centre().x)), box.bottom}; }

void require_shape(const MapObject& object, const ObjectKind* kind) {
    const std::string_view shape = object.shape;
    if (kind != nullptr && kind->shape == ObjectKind::Shape::path) {
        if (shape == "polyline") return;
        object.element.fail(fmt::format("the {} has no path; draw it as a polyline", kind->name));
    }
    if (shape == "polygon" || shape == "polyline" || shape == "ellipse") {
        object.element.fail(fmt::format("{}s are not supported here; use a rectangle", shape));
    }
}

template <typename Thing>
void add(std::vector<Thing>& things, const Thing& thing, std::size_t most, const MapObject& object,
         const char* plural) {
    if (things.size() == most) object.element.fail(fmt::format("too many {}; the most is {}", plural, most));
    things.push_back(thing);
}

class ObjectReader {
public:
    ObjectReader(std::span<const std::string> item_ids, Level& level, Warnings& warnings)
        : item_ids_(item_ids), level_(level), warnings_(warnings) {}

    void finish(const Element& map) const {
        if (level_.start_line == 0) map.fail("the level has no start; add a point object of type start");
        wiring_.finish(level_);
    }

    void read_layer(const ObjectLayer& from) {
        const auto first_decoration = std::ssize(level_.decorations);
        for (const MapObject& object : from.objects) read(object, from.layer.depth);
        if (from.layer.element.attribute("draworder", "topdown").text == "topdown") {
            std::ranges::sort(level_.decorations.begin() + first_decoration, level_.decorations.end(), {},
                              [](const Decoration& one) { return std::pair(one.bottom_left.y, one.line); });
        }
    }

private:
    void read(const MapObject& object, Decoration::Depth depth) {
        const std::string_view type = object.type.text;
        const Properties properties(object, warnings_);
        require_shape(object, find_object_kind(type));
        if (type == "start") return read_start(object, properties);
        if (type == "sign") return read_sign(object, properties);
        if (const ObjectKind* kind = find_object_kind(type)) return read_placement(object, properties, *kind);
        if (const EnemyKind* kind = find_enemy_kind(type)) return read_enemy(object, properties, *kind);
        if (object.is_decoration()) return read_decoration(object, properties, depth);
        std::vector<std::string_view> types{"start", "sign"};
        for (const auto& more : {names_of(all_object_kinds()), names_of(all_enemy_kinds())}) {
            types.insert(types.end(), more.begin(), more.end());
        }
        if (object.tile != nullptr && !object.tile->type.empty()) types.push_back(object.tile->type.substr(0, 60));
        object.type.fail_as_none_of(types);
    }

    void read_start(const MapObject& object, const Properties& properties) {
        properties.allow({});
        if (level_.start_line != 0) object.element.fail("this is a second start; a level has exactly one");
        level_.start = clear_spot(object, standing_size);
        level_.start_line = object.element.line();
    }

    void read_enemy(const MapObject& object, const Properties& properties, const EnemyKind& kind) {
        constexpr std::array<std::string_view, 2> sides{"left", "right"};
        properties.allow({"facing", "patrol", "pursues", "wave", "lookout", "called"});
        EnemyPost post{.kind = &kind,
                       .feet = clear_spot(object, standing_size),
                       .id = wiring_.claim_id(object.element),
                       .line = object.element.line()};
        if (properties.read("facing", [&](const Value& side) { return side.one_of(sides); }) == 1) post.facing = 1;
        const auto length = [](const Value& value) { return value.whole_number(0, longest_patrol); };
        post.patrol = px(properties.read("patrol", length).value_or(0));
        const auto flag = [&](std::string_view name, bool usually) {
            return properties.read(name, [](const Value& value) { return value.one_of(flags); })
                       .value_or(usually ? 1 : 0) == 1;
        };
        post.wave =
            properties.read("wave", [](const Value& value) { return value.whole_number(0, last_wave); }).value_or(0);
        post.is_called = flag("called", false);
        post.is_lookout = flag("lookout", false);
        post.pursues = flag("pursues", post.enters_later());
        if (object.gid.is_mirrored() && properties.is_from_tile("facing")) {
            warnings_.add(object.element, "an enemy is not turned by being flipped; give him the property `facing`");
        }
        add(level_.enemies, post, max_enemies, object, "enemies");
    }

    void read_placement(const MapObject& object, const Properties& properties, const ObjectKind& kind) {
        const Element& element = object.element;
        if (std::ranges::count(level_.objects, &kind, &Placement::kind) == kind.most && kind.most > 0) {
            element.fail(kind.most == 1 ? fmt::format("this is a second {}; a level has at most one", kind.name)
                                        : fmt::format("too many {}s; the most is {}", kind.name, kind.most));
        }
        read_wires(properties, kind);
        Placement placement{.kind = &kind, .id = wiring_.claim_id(element), .line = element.line()};
        for (const Property& property : kind.properties) {
            placement.settings.push_back(setting(element, properties, property));
        }
        if (kind.shape == ObjectKind::Shape::point)
            placement.area = Box::standing_at(clear_spot(object, kind.clearance), {});
        if (kind.shape == ObjectKind::Shape::rectangle) placement.area = area(object);
        if (kind.shape == ObjectKind::Shape::path) {
            placement.path = path(object);
            placement.area = placement.path.bounds();
        }
        add(level_.objects, placement, max_placed_objects, object, "level objects");
    }

    /// Any other property must be one of the kind's. A tile has no wires, since it belongs to no one map.
    void read_wires(const Properties& properties, const ObjectKind& kind) {
        std::vector<std::string_view> allowed;
        for (const Property& property : kind.properties) allowed.push_back(property.name);
        if (kind.sends_signals) allowed.emplace_back("target");
        for (const Value& property : properties.own()) {
            if (kind.sends_signals && Wiring::is_wire(property.name)) {
                wiring_.add_wire(level_.objects.size(), property);
            } else {
                property.require_name_among(allowed);
            }
        }
        properties.warn_of_others(allowed);
    }

    Setting setting(const Element& element, const Properties& properties, const Property& property) const {
        const std::string_view name = property.name;
        const std::optional<Value> value = properties.find(name);
        Setting read{name, property.fallback, "", value ? properties.line_of(*value) : element.line(),
                     value && properties.is_from_tile(name)};
        const auto parse = [&](const Value& text) -> std::int64_t {
            switch (property.type) {
                case Property::Type::number: return text.whole_number(property.least, property.most);
                case Property::Type::flag: return static_cast<std::int64_t>(text.one_of(flags));
                case Property::Type::item:
                case Property::Type::any_item: return static_cast<std::int64_t>(text.one_of(item_ids_));
                case Property::Type::level:
                case Property::Type::talk:
                case Property::Type::text:
                case Property::Type::movement:
                case Property::Type::action: read.text = text.as_name(); break;
            }
            return property.fallback;
        };
        read.number = property.is_required() ? static_cast<int>(parse(properties.require(name)))
                                             : properties.read(name, parse).value_or(property.fallback);
        return read;
    }

    Path path(const MapObject& object) const {
        Path read;
        for (const Vec point : object.points) {
            if (!Box{0, 0, level_.width() + 1, level_.height() + 1}.contains(point)) {
                object.element.fail(fmt::format("the {}'s path leaves the map; move it inside", object.type.text));
            }
            add(read.points, point, max_path_points, object, "points in the path");
        }
        if (read.length() == 0)
            object.element.fail(
                fmt::format("the {} goes nowhere; give its polyline two different points", object.type.text));
        return read;
    }

    void read_sign(const MapObject& object, const Properties& properties) {
        properties.allow({"text"});
        const Value text = properties.require("text");
        level_.signs.push_back({clear_spot(object, thing_size), text.as_name(), properties.line_of(text)});
    }

    void read_decoration(const MapObject& object, const Properties& properties, Decoration::Depth depth) {
        properties.allow({});
        level_.decorations.push_back({object.type.as_name(),
                                      {object.box.left, object.box.bottom},
                                      object.gid.is_mirrored(),
                                      depth,
                                      object.element.line()});
    }

    /// Where the object stands, provided that a body of this size fits there.
    Vec clear_spot(const MapObject& object, Vec size) const {
        return feet_of(usable_box(object, [&](const Box& box) -> std::string {
            const Box body = Box::standing_at(feet_of(box), size);
            if (body.left < 0 || body.right > level_.width() || body.bottom <= 0 || body.bottom > level_.height()) {
                return "is outside the map; move it inside";
            }
            if (!Terrain(level_).has_rock(body)) return "";
            return fmt::format("is inside rock; it needs {}x{} px clear above its bottom centre", to_px(size.x),
                               to_px(size.y));
        }));
    }

    Box area(const MapObject& object) const {
        return usable_box(object, [&](const Box& box) -> std::string {
            if (box.right <= box.left || box.bottom <= box.top) return "has no size; draw it as a rectangle";
            return box.overlaps({0, 0, level_.width(), level_.height()}) ? "" : "is outside the map; move it inside";
        });
    }

    /// Older games read no offset or size from a tileset, and a map that was made for them must still load.
    template <class FindFault>
    Box usable_box(const MapObject& object, FindFault fault_in) const {
        const std::string fault = fault_in(object.box);
        if (fault.empty()) return object.box;
        const std::string problem = fmt::format("the {} {}", object.type.text, fault);
        if (!fault_in(object.bare_box).empty()) object.element.fail(problem);
        warnings_.add(object.element, problem + "; until then the game ignores its tile's size and tileoffset");
        return object.bare_box;
    }

    std::span<const std::string> item_ids_;
    Level& level_;
    Warnings& warnings_;
    Wiring wiring_;
};

}  // namespace

void read_objects(const Element& map, std::span<const ObjectLayer> layers, std::span<const std::string> item_ids,
                  Level& level, Warnings& warnings) {
    ObjectReader reader(item_ids, level, warnings);
    for (const ObjectLayer& layer : layers) reader.read_layer(layer);
    reader.finish(map);
}

}  // namespace dusk::tiled

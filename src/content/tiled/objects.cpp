#include "content/tiled/objects.hpp"

#include <array>

#include "content/tiled.hpp"
#include "game/hero/hero_data.hpp"
#include "game/items/bag.hpp"
#include "game/world/terrain.hpp"

namespace dusk::tiled {
namespace {

constexpr Vec thing_size{px(2), px(2)};

constexpr int longest_patrol = 2000;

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
    for (const char* shape : {"polygon", "polyline", "ellipse"}) {
        if (element.has_child(shape)) element.fail(fmt::format("{}s are not supported; use a rectangle", shape));
    }
    const Gid tile = Gid::from(element.attribute("gid", "0"));
    Value type = element.type();
    if (type.text.empty()) type.text = tilesets.type_of(tile);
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

    bool has_start() const { return has_start_; }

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
        if (type == "pickup") return read_pickup(object);
        if (type == "shrine") return read_shrine(object);
        if (type == "sign") return read_sign(object);
        if (type == "secret") return read_secret(object);
        if (type == "exit") return read_exit(object);
        if (type == "arena") return read_arena(object);
        if (std::ranges::find(enemy_kind_names, type) != enemy_kind_names.end()) return read_enemy(object);
        if (!type.empty() && type == tilesets_.type_of(object.tile)) return read_decoration(object, depth);
        std::vector<std::string_view> types{"start", "pickup", "shrine", "sign", "secret", "exit", "arena"};
        types.insert(types.end(), enemy_kind_names.begin(), enemy_kind_names.end());
        if (const std::string_view own = tilesets_.type_of(object.tile); !own.empty()) types.push_back(own);
        object.type.fail_as_none_of(types);
    }

    void read_start(const Object& object) {
        object.element.allow_properties({});
        if (has_start_) object.element.fail("this is a second start; a level has exactly one");
        level_.start = clear_spot(object, standing_size);
        has_start_ = true;
    }

    void read_enemy(const Object& object) {
        constexpr std::array<std::string_view, 2> sides{"left", "right"};
        object.element.allow_properties({"facing", "patrol"});
        EnemyPost post{static_cast<EnemyKind>(object.type.one_of(enemy_kind_names)), clear_spot(object, standing_size)};
        if (const auto facing = object.element.property("facing")) post.facing = facing->one_of(sides) == 0 ? -1 : 1;
        if (const auto patrol = object.element.property("patrol")) {
            post.patrol = px(static_cast<int>(patrol->whole_number(0, longest_patrol)));
        }
        add(level_.enemies, post, max_enemies, object, "enemies");
    }

    void read_pickup(const Object& object) {
        object.element.allow_properties({"item", "count"});
        PickupSpot pickup{.item = static_cast<ItemId>(object.element.required_property("item").one_of(item_ids_)),
                          .feet = clear_spot(object, thing_size)};
        if (const auto count = object.element.property("count")) {
            pickup.count = static_cast<int>(count->whole_number(1, Bag::stack_limit));
        }
        add(level_.pickups, pickup, max_level_pickups, object, "pickups");
    }

    void read_shrine(const Object& object) {
        object.element.allow_properties({});
        level_.shrines.push_back(clear_spot(object, standing_size));  // she comes back to life here
    }

    void read_sign(const Object& object) {
        object.element.allow_properties({"text"});
        const Value text = object.element.required_property("text");
        level_.signs.push_back({clear_spot(object, thing_size), std::string(text.text), text.line});
    }

    void read_secret(const Object& object) {
        object.element.allow_properties({});
        add(level_.secrets, area(object), max_secrets, object, "secrets");
    }

    void read_exit(const Object& object) {
        object.element.allow_properties({"next"});
        const Value next = object.element.property("next").value_or(Value{.line = object.element.line()});
        level_.exits.push_back({area(object), std::string(next.text), next.line});
    }

    void read_arena(const Object& object) {
        object.element.allow_properties({});
        if (level_.arena) object.element.fail("this is a second arena; a level has at most one");
        level_.arena = area(object);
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
    if (!reader.has_start()) map.fail("the level has no start; add a point object of type start");
}

}  // namespace dusk::tiled

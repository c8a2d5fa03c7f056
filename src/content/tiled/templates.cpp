#include "content/tiled/templates.hpp"

#include <sstream>

#include "content/tiled.hpp"

namespace dusk::tiled {
namespace {

/// Tiled writes "0,0 48,-16". It stops after one too many, which is enough to refuse the path.
std::vector<Vec> read_points(const Value& all) {
    std::istringstream pairs{std::string(all.text)};
    std::vector<Vec> points;
    for (std::string word; points.size() <= max_path_points && pairs >> word;) {
        const std::string_view pair = word;
        const std::size_t comma = std::min(pair.find(','), pair.size());
        const auto length = [&](std::string_view text) { return Value{all.file, all.line, "a point", text}.pixels(); };
        points.push_back({length(pair.substr(0, comma)), length(pair.substr(std::min(comma + 1, pair.size())))});
    }
    return points;
}

}  // namespace

void ObjectFields::override_with(const Element& object, const Tilesets& tilesets) {
    const auto says = [&](const char* name) { return !object.attribute(name).text.empty(); };
    if (says("visible")) is_hidden = object.attribute("visible").text == "0";
    for (const char* name : {"point", "capsule", "ellipse", "polygon", "polyline", "text"}) {
        if (object.child(name)) shape = name;
    }
    if (shape == "text") return;  // only a note

    if (const auto polyline = object.child("polyline")) points = read_points(polyline->attribute("points"));
    if (!object.type().text.empty()) type = object.type().text;
    if (const Gid own = Gid::from(object.attribute("gid", "0")); !own.is_empty()) {
        gid = own;
        tile = &tilesets[own];
    }
    const Vec own_size{object.attribute("width", "0").pixels(), object.attribute("height", "0").pixels()};
    if (size == Vec{} || (own_size.x > 0 && own_size.y > 0)) size = own_size;  // as in Tiled, both or neither
    if (says("rotation")) rotation = object.attribute("rotation").degrees();
}

const Template& Templates::of(const Element& object) {
    static const Template none;
    const Value link = object.attribute("template");
    if (link.text.empty()) return none;
    const Element root = files_.follow(link, template_format);
    const auto known = templates_.find(root.identity());
    return known != templates_.end() ? known->second : templates_[root.identity()] = read(root);
}

Template Templates::read(const Element& root) {
    const std::optional<Element> object = root.child("object");
    if (!object) root.fail("the template has no <object>; save it again in Tiled");
    if (!object->attribute("template").text.empty()) {
        object->fail("a template cannot itself use a template; select the object in Tiled and choose Detach");
    }
    Template read{.properties = object->properties()};
    if (read.properties.size() > max_template_properties) {
        object->fail(fmt::format("the template has too many properties; the most is {}", max_template_properties));
    }
    read.fields.override_with(*object, Tilesets(root, tilesets_));
    return read;
}

}  // namespace dusk::tiled

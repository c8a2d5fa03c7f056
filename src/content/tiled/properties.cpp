#include "content/tiled/properties.hpp"

namespace dusk::tiled {

void Properties::allow(const std::vector<std::string_view>& names) const {
    for (const Value& property : own_) property.require_name_among(names);
    warn_of_others(names);
}

void Properties::warn_of_others(const std::vector<std::string_view>& names) const {
    if (object_.tile == nullptr) return;
    for (const auto& [name, property] : object_.tile->properties) {
        if (std::ranges::count(names, name) > 0) continue;
        warnings_.add(property, fmt::format("the game ignores the tile's property \"{:.60}\" on a {:.60}{}", name,
                                            object_.type.text, did_you_mean(name, names)));
        return;  // one is enough, and a tile may have thousands
    }
}

std::optional<Value> Properties::find(std::string_view name) const {
    if (const auto own = std::ranges::find(own_, name, &Value::name); own != own_.end()) return *own;
    if (object_.tile == nullptr || !object_.tile->properties.contains(name)) return std::nullopt;
    return object_.tile->properties.at(name);
}

Value Properties::require(std::string_view name) const {
    const std::optional<Value> value = find(name);
    if (!value || value->text.empty()) {
        object_.element.fail(fmt::format("this object needs the custom property \"{}\"", name));
    }
    return *value;
}

int Properties::line_of(const Value& value) const {
    return value.file == &object_.element.file() ? value.line : object_.element.line();
}

}  // namespace dusk::tiled

// The custom properties of one object.
#pragma once

#include "content/tiled/map_object.hpp"

namespace dusk::tiled {

/// A fault in the object's own properties or its template's is an error. One in its tile's is only a warning, since
/// a tileset may serve other games too.
class Properties {
public:
    Properties(const MapObject& object, Warnings& warnings)
        : object_(object), own_(object.properties()), warnings_(warnings) {}

    /// Those that do not come from its tile.
    const std::vector<Value>& own() const { return own_; }
    /// A misspelt property would otherwise be ignored in silence.
    void allow(const std::vector<std::string_view>& names) const;
    /// The part of `allow` that looks at the tile's.
    void warn_of_others(const std::vector<std::string_view>& names) const;

    std::optional<Value> find(std::string_view name) const;
    Value require(std::string_view name) const;
    bool is_from_tile(std::string_view name) const { return std::ranges::count(own_, name, &Value::name) == 0; }
    /// A line of the map: the property's if it is written there, and else the object's.
    int line_of(const Value& value) const;

    /// What `parse` makes of the property, if the object has it.
    template <class Parse>
    std::optional<int> read(std::string_view name, Parse parse) const {
        const std::optional<Value> value = find(name);
        if (!value) return std::nullopt;
        try {
            return static_cast<int>(parse(*value));
        } catch (const Fault& fault) {
            if (!is_from_tile(name)) throw;
            warnings_.add(*value, fault.problem + "; until then the game ignores it");
            return std::nullopt;
        }
    }

private:
    const MapObject& object_;
    std::vector<Value> own_;
    Warnings& warnings_;
};

}  // namespace dusk::tiled

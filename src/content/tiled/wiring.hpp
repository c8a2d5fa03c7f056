// Ids, by which a level's objects name each other and a save names them.
#pragma once

#include <map>

#include "content/tiled/xml.hpp"
#include "game/world/level.hpp"

namespace dusk::tiled {

class Wiring {
public:
    /// Whether a property of this name wires its object to another: `target`, `target2` and so on.
    static bool is_wire(std::string_view property) { return property.starts_with("target"); }

    /// Tiled's id for this object. It is 0 if it has none of its own, as in a map that was written by hand.
    int claim_id(const Element& object);
    /// `source` is an index into the level's objects.
    void add_wire(std::size_t source, const Value& property) { wires_.push_back({source, property}); }
    /// Once every object is read: joins the wires, and gives new ids to those that have none.
    void finish(Level& level) const;

private:
    struct Wire {
        std::size_t source = 0;
        Value property;
    };

    std::map<int, int> claims_;  // how many objects have each id
    std::vector<Wire> wires_;
};

}  // namespace dusk::tiled

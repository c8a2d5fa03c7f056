// A level object as a value, and what anyone may read from it.
#pragma once

#include "game/items/bag.hpp"
#include "game/objects/object_kind.hpp"
#include "game/world/body.hpp"
#include "game/world/level.hpp"

namespace dusk {

struct ObjectData {
    static constexpr int made_in_play = -1;

    int id = 0;
    int placement = made_in_play;  // an index into the level's objects
    const ObjectKind* kind = nullptr;
    ObjectMachine machine;
    Body body;
    Bag::Slot contents{0, 0};     // the items that it holds
    bool met_this_swing = false;  // the hero's swing has met it
    bool is_wrecked = false;      // a sword or a bullet passes through what is left
    bool is_spent = false;        // it is removed at the end of this tick

    /// Only for an object that the map placed.
    const Placement& placement_in(const Level& level) const {
        return level.objects.at(static_cast<std::size_t>(placement));
    }
    bool can_be_knocked() const { return kind->can_be_knocked && !is_wrecked; }
    template <class... States>
    bool is() const {
        return machine.is<States...>();
    }

    bool operator==(const ObjectData&) const = default;
};

}  // namespace dusk

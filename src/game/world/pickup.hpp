#pragma once

#include "game/world/body.hpp"

namespace dusk {

/// An item on the ground.
struct Pickup {
    static Pickup lying(ItemId item, int count, Vec feet) {
        return {item, count, {.feet = feet, .was = feet, .size = {px(12), px(16)}}};
    }
    /// Springs up from a fallen enemy, and cannot be taken until it is coming down.
    static Pickup tossed(ItemId item, int count, Vec feet) {
        Pickup pickup = lying(item, count, feet);
        pickup.body.velocity.y = -px_per_second(240);
        pickup.falls = true;
        return pickup;
    }

    ItemId item = 0;
    int count = 1;
    Body body;
    bool falls = false;     // those that the level places may hang in the air
    bool dropped = false;   // she must step away before she can take it again
    bool declined = false;  // she is on it, and has been told that it does not fit

    bool operator==(const Pickup&) const = default;
};

}  // namespace dusk

#include "game/objects/pickup.hpp"

#include <cstdlib>

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::pickup {
namespace {

constexpr std::array properties{Property{.name = "item", .type = Property::Type::item},
                                Property{.name = "count", .fallback = 1, .least = 1, .most = Bag::stack_limit}};

void announce(Object& object, CueKind what) {
    const Bag::Slot& pile = object.self.contents;
    object.cue({.kind = what, .at = object.body.feet, .amount = pile.count, .item = pile.item});
}

}  // namespace

To<Declined, Taken> Lying::on(Object& object, Tick) {
    const bool is_springing_up = object.body.velocity.y < 0;
    if (!object.touches_hero() || is_springing_up) return handled;
    if (object.world.bag.add(object.self.contents.item, object.self.contents.count)) return go<Taken>;
    if (object.self.is<Declined>()) return handled;
    announce(object, CueKind::bag_full);
    return go<Declined>;
}

To<Available> Declined::on(Object& object, Tick) {
    if (object.body.box().overlaps(object.world.hero.body.box())) return unhandled;
    return go<Available>;
}

// Only the distance along the floor counts, so a jump is not a step away.
To<Available> Dropped::on(Object& object, Tick) {
    if (std::abs(object.body.feet.x - object.world.hero.body.feet.x) < tile_size) return handled;
    return go<Available>;
}

void Taken::on_enter(Object& object) {
    announce(object, CueKind::pick_up);
    object.self.is_spent = true;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .size = {px(12), px(16)},
                      .clearance = {px(2), px(2)},
                      .properties = properties,
                      .most = 256,
                      .is_loose = true};

}  // namespace dusk::pickup

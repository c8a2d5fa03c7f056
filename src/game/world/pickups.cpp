// Items on the ground: dropping them, and picking them up.
#include <cstdlib>

#include "game/world/steps.hpp"

namespace dusk {
namespace {

/// What she drops on one spot makes one pile.
template <class AnyWorld>
auto* pile_of(AnyWorld& world, ItemId item) {
    return std::ranges::find_if(world.pickups, [&](const Pickup& pile) {
        return pile.dropped && pile.item == item && pile.body.feet == world.hero.body.feet &&
               pile.count < Bag::stack_limit;
    });
}

void fall(const WorldContext& context, Body& body) {
    const Terrain& terrain = context.hero.terrain;
    body.pull_down(context.content.tuning.air.gravity, context.content.tuning.air.fall_speed);
    move_body(body, terrain);
    // Nothing is ever lost: what she could not fetch comes back to where she last stood.
    if (terrain.is_in_pit(body.box()) || terrain.has_spikes(body.box())) body.place(context.world.hero.safe_ground);
}

bool is_taken(const WorldContext& context, Pickup& pickup) {
    if (pickup.falls) fall(context, pickup.body);
    if (!pickup.body.box().overlaps(context.hero.body.box())) {
        // A jump is not a step away.
        pickup.dropped = pickup.dropped && std::abs(pickup.body.feet.x - context.hero.body.feet.x) < tile_size;
        pickup.declined = false;
        return false;
    }
    if (pickup.dropped || pickup.body.velocity.y < 0 || context.world.hero.is<movement::Dead>()) return false;
    const bool fits = context.world.bag.add(pickup.item, pickup.count);
    if (fits || !pickup.declined) {
        context.journal.cue({.kind = fits ? CueKind::pick_up : CueKind::bag_full,
                             .at = pickup.body.feet,
                             .amount = pickup.count,
                             .item = pickup.item});
    }
    pickup.declined = true;
    return fits;
}

}  // namespace

void gather_pickups(const WorldContext& context) {
    context.world.pickups.erase_if([&](Pickup& pickup) { return is_taken(context, pickup); });
}

std::optional<Reason> World::why_not_drop(ItemId item) const {
    if (bag.count(item) == 0) return Reason::no_item;
    if (pickups.full() && pile_of(*this, item) == pickups.end()) return Reason::ground_full;
    return std::nullopt;
}

std::optional<Reason> World::drop_item(ItemId item) {
    if (const auto reason = why_not_drop(item)) return reason;
    bag.remove(item);
    if (Pickup* pile = pile_of(*this, item); pile != pickups.end()) {
        ++pile->count;
    } else {
        Pickup pickup = Pickup::lying(item, 1, hero.body.feet);
        pickup.falls = pickup.dropped = true;
        pickups.push_back(pickup);
    }
    return std::nullopt;
}

}  // namespace dusk

// The level objects' part of a tick.
#include "game/world/steps.hpp"

namespace dusk {
namespace {

void fall(const WorldContext& context, Body& body) {
    const Terrain& terrain = context.hero.terrain;
    body.pull_down(context.content.tuning.air.gravity, context.content.tuning.air.fall_speed);
    move_body(body, terrain);
    // Nothing is ever lost: what she could not fetch comes back to where she last stood.
    if (!terrain.is_in_pit(body.box()) && !terrain.has_spikes(body.box())) return;
    body.place(context.world.hero.safe_ground);
    move_out_of_solids(body, terrain);
}

/// Says whether it is spent.
bool run_object(const WorldContext& context, std::size_t index) {
    Object object = context.object(index);
    if (object.self.kind->is_moving_solid) return false;
    if (object.self.placement == ObjectData::made_in_play) fall(context, object.body);
    object.dispatch(Tick{});
    return object.self.is_spent;
}

}  // namespace

void move_solids(const WorldContext& context) {
    for (const std::size_t index : context.awake.objects) {
        if (context.world.objects[index].kind->is_moving_solid) context.object(index).dispatch(Tick{});
    }
}

void run_other_objects(const WorldContext& context, std::size_t first_new) {
    World& world = context.world;
    bool is_any_spent = false;
    for (const std::size_t index : context.awake.objects) is_any_spent |= run_object(context, index);
    for (std::size_t index = first_new; index < world.objects.size(); ++index)
        is_any_spent |= run_object(context, index);
    if (is_any_spent) world.objects.erase_if([](const ObjectData& object) { return object.is_spent; });
}

void take_asked_checkpoint(const WorldContext& context) {
    World& world = context.world;
    const int asker = std::exchange(world.checkpoint_asked_by, 0);
    world.is_at_checkpoint = asker != 0;
    if (!world.is_at_checkpoint) return;
    world.checkpoint.object = asker;
    world.checkpoint.feet = world.find_object(asker)->body.feet;
    world.wants_save |= world.renew_checkpoint();
}

}  // namespace dusk

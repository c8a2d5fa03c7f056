#include "game/objects/object.hpp"

#include "game/world/solids.hpp"

namespace dusk {

const Placement& Object::placement() const {
    return world.level(content).objects.at(static_cast<std::size_t>(self.placement));
}

bool Object::touches_hero() const {
    return body.box().overlaps(world.hero.body.box()) && !world.hero.is<movement::Dead>();
}

void Object::signal_targets() {
    for (const int id : placement().targets) {
        if (ObjectData* target = world.find_object(id)) Object(world, *target, content, journal_).dispatch(Signal{});
    }
}

void Object::leave_level(std::optional<std::size_t> next) {
    flow::Context context{world, content, journal_};
    world.flow.dispatch(context, flow::ExitReached{next});
}

void Object::remove_solids() {
    world.terrain_changes.solids.erase_if([this](const Solid& solid) { return solid.owner == self.id; });
}

bool Object::move_solid(const Box& box, Vec step) {
    Solid& solid = *std::ranges::find(world.terrain_changes.solids, self.id, &Solid::owner);
    return step_solid(world, terrain(), solid, box, step);
}

}  // namespace dusk

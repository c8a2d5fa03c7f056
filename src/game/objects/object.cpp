#include "game/objects/object.hpp"

#include "game/enemies/enemy.hpp"
#include "game/world/solids.hpp"

namespace dusk {

const Placement& Object::placement() const { return self.placement_in(world.level(content)); }

bool Object::touches_hero() const {
    return body.box().overlaps(world.hero.body.box()) && !world.hero.is<movement::Dead>();
}

void Object::signal_targets(Signal signal) {
    for (const int id : placement().targets) {
        if (ObjectData* target = world.find_object(id)) Object(world, *target, content, journal_).dispatch(signal);
    }
}

void Object::summon_enemy(std::size_t index) { Enemy(world, index, {}, content, journal_).summon(); }

void Object::toss(std::string_view item, std::string_view count, Vec from) {
    const int id = placement()[item].number;
    if (id != Property::no_item) world.toss_items(content, {static_cast<ItemId>(id), placement()[count].number}, from);
}

bool Object::carries_hero() const { return Solid{self.id, body.box()}.supports(world.hero.body.box()); }

void Object::leave_level(std::optional<std::size_t> next) { world.leave_level(content, journal_, next); }

void Object::introduce_boss() { world.introduce_boss(journal_); }

void Object::remove_solids() {
    world.terrain_changes.solids.erase_if([this](const Solid& solid) { return solid.owner == self.id; });
}

bool Object::move_solid(const Box& box, Vec step) {
    Solid& solid = *std::ranges::find(world.terrain_changes.solids, self.id, &Solid::owner);
    return step_solid(world, terrain(), solid, box, step);
}

}  // namespace dusk

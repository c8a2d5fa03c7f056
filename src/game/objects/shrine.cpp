#include "game/objects/shrine.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::shrine {
namespace {

constexpr Sound chime{"shrine"};
constexpr std::array sounds{&chime};

bool is_checkpoint(const Object& object) { return object.world.checkpoint.object == object.self.id; }

}  // namespace

To<Visited> Unlit::on(Object& object, Tick) {
    if (!object.touches_hero()) return handled;
    return go<Visited>;
}

To<Burning> Unlit::on(Object& object, HeroReturned) {
    if (!is_checkpoint(object)) return handled;
    return go<Burning>;
}

To<Visited, Unlit> Burning::on(Object& object, Tick) {
    if (object.touches_hero()) return go<Visited>;
    if (!is_checkpoint(object)) return go<Unlit>;
    return handled;
}

void Visited::on_enter(Object& object) {
    World& world = object.world;
    const int missing = world.hero.full_health(object.content.tuning) - world.hero.health;
    world.hero.health += missing;
    if (missing > 0 || !is_checkpoint(object)) {
        object.cue({.kind = CueKind::checkpoint,
                    .at = object.body.feet,
                    .amount = missing,
                    .sound = &chime,
                    .notice = kind.notice});
    }
    world.ask_for_checkpoint(object.self);
    world.wants_save = true;
}

void Visited::on_exit(Object& object) { object.world.wants_save = true; }

To<Burning> Visited::on(Object& object, Tick) {
    if (!object.touches_hero()) return go<Burning>;
    object.world.ask_for_checkpoint(object.self);
    return handled;
}

To<Burning> Visited::on(Object&, HeroReturned) { return go<Burning>; }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .notice = "hud.shrine",
                      .size = {px(32), px(96)},  // tall, so that she cannot jump over one by accident
                      .clearance = standing_size,
                      .is_checkpoint = true};

}  // namespace dusk::shrine

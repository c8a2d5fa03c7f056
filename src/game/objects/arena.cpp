#include "game/objects/arena.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::arena {
namespace {

constexpr int endless = px(100'000);
constexpr int entrance_delay = 20;  // ticks, in which a talk may begin and make the entrance its own
constexpr std::array properties{Property{.name = "par", .most = longest_par}};

bool is_well_inside(const Box& area, const Body& body) {
    return body.on_ground && clear_of_walls(area).overlaps(body.box());
}

}  // namespace

To<Fight, Cleared> Waiting::on(Object& object, Tick) {
    const World& world = object.world;
    if (world.hero.is<movement::Dead>()) return handled;
    if (object.world.is_boss_beaten(object.content)) {
        object.signal_targets();
        return go<Cleared>;
    }
    const EnemyData* boss = world.first_boss();
    const Box area = object.body.box();
    if (boss == nullptr || !is_well_inside(area, world.hero.body) || !is_well_inside(area, boss->body)) return handled;
    object.cue({CueKind::walls_rise, world.hero.body.feet});
    return go<Fight>;
}

void Shut::on_enter(Object& object) {
    for (const int left : wall_positions(object.body.box()))
        object.add_solid({left, -endless, left + tile_size, endless});
    object.world.boss_fight = object.body.box();
    object.world.is_boss_introduced = false;
}

void Shut::on_exit(Object& object) {
    object.remove_solids();
    object.world.boss_fight.reset();
}

To<Won> Fight::on(Object& object, Tick) {
    if (age == entrance_delay && !object.world.is_boss_introduced) object.introduce_boss();
    if (!object.world.is_boss_beaten(object.content)) return handled;
    object.signal_targets();
    return go<Won>;
}

To<Waiting> Fight::on(Object&, HeroReturned) { return go<Waiting>; }

void Opening::on_enter(Object& object) { object.cue({CueKind::walls_sink, object.world.hero.body.feet}); }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties,
                      .most = 1,
                      .sends_signals = true,
                      .is_saved = true,
                      .is_arena = true};

}  // namespace dusk::arena

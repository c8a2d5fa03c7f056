#include "game/objects/arena.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::arena {
namespace {

constexpr int endless = px(100'000);

bool is_well_inside(const Box& area, const Body& body) {
    return body.on_ground && clear_of_walls(area).overlaps(body.box());
}

/// A boss who was dead when the game was saved is not in the level at all.
bool is_boss_beaten(const Object& object) {
    const EnemyData* boss = object.world.first_boss();
    if (boss != nullptr) return boss->is_dead();
    const auto& posts = object.world.level(object.content).enemies;
    return std::ranges::any_of(posts, [](const EnemyPost& post) { return post.kind->is_boss; });
}

}  // namespace

To<Fight, Cleared> Waiting::on(Object& object, Tick) {
    const World& world = object.world;
    if (world.hero.is<movement::Dead>()) return handled;
    if (is_boss_beaten(object)) {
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
}

void Shut::on_exit(Object& object) {
    object.remove_solids();
    object.world.boss_fight.reset();
}

To<Won> Fight::on(Object& object, Tick) {
    if (!is_boss_beaten(object)) return handled;
    object.signal_targets();
    return go<Won>;
}

To<Waiting> Fight::on(Object&, HeroReturned) { return go<Waiting>; }

void Opening::on_enter(Object& object) { object.cue({CueKind::walls_sink, object.world.hero.body.feet}); }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .shape = ObjectKind::Shape::rectangle,
                      .most = 1,
                      .sends_signals = true,
                      .is_saved = true,
                      .bars_exits = true};

}  // namespace dusk::arena

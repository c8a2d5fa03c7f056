#include "game/objects/bell.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::bell {
namespace {

constexpr Sound clangour{"alarm_bell"};
constexpr std::array sounds{&clangour};
constexpr std::array properties{Property{.name = "reach", .fallback = 480, .least = 1, .most = 960}};

int alarm_reach(const ObjectData& object, const Level& level) {
    return object.is<Silent>() ? px(object.placement_in(level)["reach"].number) : 0;
}

}  // namespace

To<Ringing> Silent::on(Object& object, BellRung) {
    object.sound(clangour);
    object.signal_targets();
    return go<Ringing>;
}

// The alarm waits for a tick of its own: the lookout hears it too, and his machine is busy while he strikes it.
Stay Ringing::on(Object& object, Tick) {
    if (age > 1) return handled;
    const int reach = px(object.placement()["reach"].number);
    for (std::size_t index = 0; index < object.world.enemies.size(); ++index) {
        const EnemyData& enemy = object.world.enemies[index];
        const bool may_come = enemy.post.is_called || !enemy.is_offstage();
        if (may_come && is_within(enemy.body.feet, object.body.feet, reach)) object.summon_enemy(index);
    }
    return handled;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .size = {px(28), px(56)},
                      .clearance = {px(2), px(32)},
                      .properties = properties,
                      .alarm_reach = alarm_reach,
                      .sends_signals = true,
                      .is_saved = true};

}  // namespace dusk::bell

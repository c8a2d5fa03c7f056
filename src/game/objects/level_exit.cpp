#include "game/objects/level_exit.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"
#include "game/objects/talk.hpp"

namespace dusk::level_exit {
namespace {

constexpr std::array properties{Property{.name = "next", .type = Property::Type::level}};

bool is_barred(const World& world) {
    const auto is_living_boss = [](const EnemyData& enemy) { return enemy.kind().is_boss && !enemy.is_dead(); };
    return std::ranges::any_of(world.enemies, is_living_boss) &&
           std::ranges::any_of(world.objects, [](const ObjectData& other) { return other.kind->is_arena; });
}

}  // namespace

To<Barred, Taken> Open::on(Object& object, Tick) {
    if (is_barred(object.world)) return go<Barred>;
    if (object.touches_hero() && !talk::is_any_due(object.world)) return go<Taken>;
    return handled;
}

To<Open> Barred::on(Object& object, Tick) {
    if (is_barred(object.world)) return handled;
    return go<Open>;
}

void Taken::on_enter(Object& object) { object.leave_level(object.content.find_level(object.placement()["next"].text)); }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties};

}  // namespace dusk::level_exit

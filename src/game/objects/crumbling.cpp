#include "game/objects/crumbling.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::crumbling {
namespace {

constexpr Sound crack{"crumble_crack", 2};
constexpr Sound crash{"crumble_fall", 2};
constexpr std::array sounds{&crack, &crash};
constexpr std::array properties{Property{.name = "delay", .fallback = 30, .least = 1, .most = 3600},
                                Property{.name = "returns", .fallback = 240, .most = 3600},
                                Property{.name = "sturdy", .type = Property::Type::flag}};

bool is_anyone_in(const Box& box, const World& world) {
    const auto is_in = [&box](const Body& body) { return body.box().overlaps(box); };
    return is_in(world.hero.body) || std::ranges::any_of(world.enemies, [&](const EnemyData& enemy) {
               return enemy.is_in_play() && is_in(enemy.body);
           });
}

}  // namespace

void Standing::on_enter(Object& object) { object.add_solid(object.body.box()); }
void Standing::on_exit(Object& object) { object.remove_solids(); }

To<Shaking> Whole::on(Object& object, Tick) {
    if (!object.carries_hero() || object.placement().flag("sturdy")) return handled;
    return go<Shaking>;
}

To<Shaking> Whole::on(Object&, Signal signal) {
    if (!signal.sets_off()) return handled;
    return go<Shaking>;
}

To<Shaking> Whole::on(Object&, Blasted) { return go<Shaking>; }

void Shaking::on_enter(Object& object) { object.sound(crack); }
After<Falling> Shaking::timeout(Object& object) { return object.placement()["delay"].number; }

// On the way out of Shaking, since loading a save enters Falling again.
void Shaking::on_exit(Object& object) { object.signal_targets(); }

void Falling::on_enter(Object& object) { object.sound(crash); }

To<Whole> Gone::on(Object& object, Tick) {
    const int returns = object.placement()["returns"].number;
    if (returns == 0 || age < returns || is_anyone_in(object.body.box(), object.world)) return handled;
    for (ObjectData& other : object.world.objects) {
        if (other.kind->is_loose && other.body.box().overlaps(object.body.box()))
            other.body.place({other.body.feet.x, object.body.box().top});
    }
    return go<Whole>;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties,
                      .most = 64,
                      .sends_signals = true,
                      .takes_signals = true,
                      .feels_tremors = true,
                      .is_moving_solid = true,
                      .is_saved = true,
                      .gives_way = true};

}  // namespace dusk::crumbling

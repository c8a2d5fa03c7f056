#include "game/objects/jar.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::jar {
namespace {

constexpr Sound smash{"jar_break", 3};
constexpr std::array sounds{&smash};
constexpr std::array properties{
    Property{.name = "item", .type = Property::Type::any_item, .fallback = Property::no_item},
    Property{.name = "count", .fallback = 1, .least = 1, .most = Bag::stack_limit}};

}  // namespace

// On the way out of Whole, since loading a save enters the others again.
void Whole::on_exit(Object& object) {
    object.sound(smash);
    object.toss("item", "count", object.body.feet);
}

To<Breaking> Whole::on(Object&, Knocked) { return go<Breaking>; }
To<Breaking> Whole::on(Object&, Blasted) { return go<Breaking>; }

void Wrecked::on_enter(Object& object) { object.self.is_wrecked = true; }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .size = {px(18), px(24)},
                      .clearance = {px(2), px(16)},
                      .properties = properties,
                      .can_be_knocked = true,
                      .is_saved = true};

}  // namespace dusk::jar

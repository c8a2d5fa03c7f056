#include "game/objects/lever.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::lever {
namespace {

constexpr Sound clack{"lever"};
constexpr std::array sounds{&clack};

// Not in an entry hook, which would signal again when a save is loaded.
void work(Object& object) {
    object.sound(clack);
    object.signal_targets();
}

}  // namespace

To<SwitchingOn> Off::on(Object& object, Knocked) {
    work(object);
    return go<SwitchingOn>;
}

To<SwitchingOff> On::on(Object& object, Knocked) {
    work(object);
    return go<SwitchingOff>;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .size = {px(20), px(36)},  // as high as her gun
                      .clearance = {px(2), px(32)},
                      .sends_signals = true,
                      .can_be_knocked = true,
                      .is_saved = true};

}  // namespace dusk::lever

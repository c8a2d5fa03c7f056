#include "game/objects/keg.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::keg {
namespace {

constexpr Sound fizz{"keg_fuse"};
constexpr std::array sounds{&fizz};

}  // namespace

To<Lit> Whole::on(Object&, Knocked) { return go<Lit>; }

To<Lit> Whole::on(Object&, Signal signal) {
    if (!signal.sets_off()) return handled;
    return go<Lit>;
}

To<Lit> Whole::on(Object&, Blasted) { return go<Lit>(Lit::short_fuse); }

void Lit::on_enter(Object& object) { object.sound(fizz); }

After<> Lit::timeout(Object&) { return fuse; }
To<Blown> Lit::on(Object& object, TimeUp) {
    object.world.launch(Missile::from(MissileKind::blast, object.body.centre(), {}));
    object.signal_targets();
    return go<Blown>;
}

void Blown::on_enter(Object& object) { object.self.is_wrecked = true; }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .size = {px(20), px(34)},
                      .clearance = {px(2), px(32)},
                      .sends_signals = true,
                      .takes_signals = true,
                      .can_be_knocked = true,
                      .feels_tremors = true,
                      .is_saved = true,
                      .explodes = true};

}  // namespace dusk::keg

#include "game/objects/gate.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::gate {
namespace {

constexpr int rise_px = 2;  // a tick
constexpr int fall_px = 4;
constexpr int patience = 3 * ticks_per_second;

constexpr Sound rising{"gate_rise"};
constexpr Sound falling{"gate_fall"};
constexpr std::array sounds{&rising, &falling};
constexpr std::array properties{Property{.name = "open", .type = Property::Type::flag}};

std::string_view first_state(const Placement& placement) {
    return placement["open"].number != 0 ? fsm::name_of<Open> : fsm::name_of<Closed>;
}

Box bars_at(const Object& object, int raised) {
    Box bars = object.body.box();
    bars.bottom -= raised;
    return bars;
}

void place_bars(Object& object, int raised) {
    object.remove_solids();
    object.add_solid(bars_at(object, raised));
}

}  // namespace

void Closed::on_enter(Object& object) { place_bars(object, raised = 0); }

To<Opening> Closed::on(Object&, Signal) { return go<Opening>; }

void Opening::on_enter(Object& object) {
    place_bars(object, raised);
    object.sound(rising);
}

To<Open> Opening::on(Object& object, Tick) {
    raised += px(rise_px);
    if (raised >= object.body.size.y) return go<Open>;
    place_bars(object, raised);
    return handled;
}

To<Closing> Opening::on(Object&, Signal) { return go<Closing>; }

void Open::on_enter(Object& object) { place_bars(object, raised = object.body.size.y); }

To<Closing> Open::on(Object&, Signal) { return go<Closing>; }

void Closing::on_enter(Object& object) {
    place_bars(object, raised);
    object.sound(falling);
}

After<Opening> Closing::timeout(Object& object) { return ceil_div(to_px(object.body.size.y), fall_px) + patience; }

To<Closed> Closing::on(Object& object, Tick) {
    for (int step = 0; step < fall_px && raised > 0; ++step) {
        if (object.move_solid(bars_at(object, raised - px(1)), {0, px(1)})) raised -= px(1);
    }
    if (raised > 0) return handled;
    return go<Closed>;
}

To<Opening> Closing::on(Object&, Signal) { return go<Opening>; }

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .shape = ObjectKind::Shape::rectangle,
                      .properties = properties,
                      .most = 24,
                      .first_state = first_state,
                      .takes_signals = true,
                      .is_moving_solid = true,
                      .is_saved = true};

}  // namespace dusk::gate

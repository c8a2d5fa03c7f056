#include "game/objects/gate.hpp"

#include <utility>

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
    return placement.flag("open") ? fsm::name_of<Open> : fsm::name_of<Closed>;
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

bool Hung::is_to_open(const Object& object, Signal signal, bool is_open) {
    switch (signal.kind) {
        case Signal::Kind::toggled: return !is_open;
        case Signal::Kind::fight_is_on:
            if (!std::exchange(is_in_a_fight, true)) was_open = is_open;
            return false;
        case Signal::Kind::fight_is_won: is_in_a_fight = false; return true;
        case Signal::Kind::fight_is_off: is_in_a_fight = false; return was_open || object.placement().flag("open");
        case Signal::Kind::fight_is_past: break;
    }
    return is_open;
}

void Closed::on_enter(Object& object) { place_bars(object, raised = 0); }

To<Opening> Closed::on(Object& object, Signal signal) {
    if (is_to_open(object, signal, false)) return go<Opening>;
    return handled;
}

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

// In a fight it first goes right up, so that whoever it was waiting on gets free.
To<Closing> Opening::on(Object& object, Signal signal) {
    if (is_to_open(object, signal, true) || signal.kind == Signal::Kind::fight_is_on) return handled;
    return go<Closing>;
}

void Open::on_enter(Object& object) { place_bars(object, raised = object.body.size.y); }

To<Closing> Open::on(Object& object, Signal signal) {
    if (is_to_open(object, signal, true)) return handled;
    return go<Closing>;
}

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

To<Opening> Closing::on(Object& object, Signal signal) {
    if (is_to_open(object, signal, false)) return go<Opening>;
    return handled;
}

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

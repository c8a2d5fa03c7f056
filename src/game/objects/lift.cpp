#include "game/objects/lift.hpp"

#include "game/machine_type.hpp"
#include "game/objects/object.hpp"

namespace dusk::lift {
namespace {

constexpr int deck_thickness = px(8);
constexpr int patience = 3 * ticks_per_second;

constexpr Sound starting{"lift_start"};
constexpr Sound stopping{"lift_stop"};
constexpr std::array sounds{&starting, &stopping};
constexpr std::array properties{Property{.name = "called", .type = Property::Type::flag},
                                Property{.name = "tiles", .fallback = 3, .least = 2, .most = 16},
                                Property{.name = "speed", .fallback = 60, .least = 1, .most = 240},
                                Property{.name = "wait", .fallback = 60, .least = 1, .most = 3600}};

bool is_called(const Object& object) { return object.placement().flag("called"); }

/// The path is that of the middle of the deck's top.
void place_deck(Object& object, Vec top) {
    object.body.size = {object.placement()["tiles"].number * tile_size, deck_thickness};
    object.body.feet = top + Vec{0, deck_thickness};
    object.remove_solids();
    object.add_solid(object.body.box());
}

/// A pixel at a time, so that nobody is passed through. False if someone stops it.
bool move_deck(Object& object, Vec top) {
    Body& deck = object.body;
    while (deck.box().top != top.y || deck.feet.x != top.x) {
        const Vec step =
            deck.feet.x != top.x ? Vec{px(sign(top.x - deck.feet.x)), 0} : Vec{0, px(sign(top.y - deck.box().top))};
        if (!object.move_solid(deck.box().moved(step), step)) return false;
        deck.feet = deck.feet + step;
    }
    return true;
}

}  // namespace

void AtStart::on_enter(Object& object) { place_deck(object, object.placement().path.points.front()); }

After<> AtStart::timeout(Object& object) { return object.placement()["wait"].number; }
To<Outward> AtStart::on(Object& object, TimeUp) {
    has_rested = true;
    if (is_called(object)) return handled;
    return go<Outward>;
}

// For an encounter, it sets out once she is aboard, and comes back for her if she has fallen off.
To<Outward> AtStart::on(Object& object, Signal signal) {
    const bool is_wanted = signal.sets_off() || (signal.kind == Signal::Kind::fight_is_past && has_rested);
    if (signal.kind == Signal::Kind::toggled || (is_wanted && object.carries_hero())) return go<Outward>;
    return handled;
}

void Moving::on_enter(Object& object) { object.sound(starting); }
void Moving::on_exit(Object& object) { object.sound(stopping); }

void Moving::set_out(Object& object, int from) {
    blocked_for = 0;
    if (travelled < 0) place_deck(object, object.placement().path.point_at(travelled = from));
}

bool Moving::travel(Object& object, int goal) {
    const Placement& placement = object.placement();
    const int next = approach(travelled, goal, px_per_second(placement["speed"].number));
    const bool has_moved = move_deck(object, placement.path.point_at(next));
    if (has_moved) travelled = next;
    blocked_for = has_moved ? 0 : blocked_for + 1;
    return travelled == goal;
}

void Outward::on_enter(Object& object) { set_out(object, 0); }

To<AtEnd, Homeward> Outward::on(Object& object, Tick) {
    if (travel(object, object.placement().path.length())) return go<AtEnd>;
    if (blocked_for >= patience) return go<Homeward>;
    return handled;
}

void AtEnd::on_enter(Object& object) { place_deck(object, object.placement().path.points.back()); }

After<> AtEnd::timeout(Object& object) { return object.placement()["wait"].number; }
To<Homeward> AtEnd::on(Object& object, TimeUp) {
    if (is_called(object)) return handled;
    return go<Homeward>;
}

To<Homeward> AtEnd::on(Object& object, Signal signal) {
    const Body& hero = object.world.hero.body;
    const bool has_left_hero = hero.on_ground && hero.feet.y > object.body.feet.y + 2 * tile_size;
    if (signal.kind == Signal::Kind::toggled || has_left_hero) return go<Homeward>;
    return handled;
}

void Homeward::on_enter(Object& object) { set_out(object, object.placement().path.length()); }

To<AtStart, Outward> Homeward::on(Object& object, Tick) {
    if (travel(object, 0)) return go<AtStart>;
    if (blocked_for >= patience) return go<Outward>;
    return handled;
}

const ObjectKind kind{.name = Chart::name,
                      .machine = machine_type<fsm::Machine<Chart>>,
                      .sounds = sounds,
                      .shape = ObjectKind::Shape::path,
                      .properties = properties,
                      .most = 24,
                      .takes_signals = true,
                      .is_moving_solid = true,
                      .is_saved = true};

}  // namespace dusk::lift

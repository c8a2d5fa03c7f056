#include "lessons/yard.hpp"

#include <cstdlib>
#include <utility>

#include "game/hero/hero_data.hpp"

namespace dusk::lessons {
namespace {

using Kind = Lesson::Prop::Kind;

constexpr int yard_gravity = px_per_second(1200) / ticks_per_second;
constexpr int dodge_speed = 210;
constexpr int thrust_speed = 150;
constexpr int reel_speed = -30;
constexpr int falling_ticks = 13;  // a ball ends on the floor, so that its range can be seen
constexpr int stride = px(30);

constexpr Sound vase_breaks{"jar_break", 3};
constexpr Sound straw_breaks{"hit_straw", 3};

std::optional<CueKind> cue_at_start_of(Hands hands) {
    switch (hands) {
        case Hands::draw: return CueKind::draw;
        case Hands::swing: return CueKind::slash;
        case Hands::thrust: return CueKind::thrust;
        case Hands::sheathe: return CueKind::sheathe;
        case Hands::drink: return CueKind::heal;
        case Hands::hurt: return CueKind::hurt;
        case Hands::shoot:
        case Hands::free: break;
    }
    return std::nullopt;
}

bool can_break(const Yard::Prop& prop) { return prop.kind < Kind::beam && prop.broken_for == 0; }

}  // namespace

Box Yard::Prop::box() const {
    const auto standing = [this](int width, int height, int above = 0) {
        return Box::standing_at({px(x), Puppet::floor - px(above)}, {px(width), px(height)});
    };
    switch (kind) {
        case Kind::post: return standing(14, 36);
        case Kind::armour: return standing(20, 40);
        case Kind::vase: return standing(16, 26);
        case Kind::lantern: return standing(16, 48, 72);
        case Kind::beam: return standing(96, 88, 32);
        case Kind::thrower: break;
    }
    return standing(24, 40);
}

Yard::Yard(const Lesson::Step& step) {
    was = her.feet = {px(step.start), Puppet::floor};
    for (const Lesson::Prop& prop : step.props) props.push_back({prop});
}

Box Yard::body() const { return Box::standing_at(her.feet, her.orders.is_low ? low_size : standing_size); }

Box Yard::reach() const { return Box{0, -px(52), px(46), -px(4)}.placed(her.feet, her.facing); }

bool Yard::is_cutting() const {
    return her.hit_box || (her.orders.cuts && hands_age >= ticks_of(her.orders.hands) / 4);
}

bool Yard::is_under_a_beam(Vec feet) const {
    const Box standing = Box::standing_at(feet, standing_size);
    return std::ranges::any_of(
        props, [&](const Prop& prop) { return prop.kind == Kind::beam && prop.box().overlaps(standing); });
}

void Yard::begin_tick(Intent intent, Buttons pressed) {
    her.has_headroom = !is_under_a_beam(her.feet);
    const Pad before = her.pad;
    her.pad = {.direction = intent.direction,
               .run = intent.run && intent.direction != 0,
               .down = intent.down || !her.has_headroom,
               .defend = intent.defend,
               .jump = pressed.has(Button::jump),
               .attack = pressed.has(Button::attack),
               .shoot = pressed.has(Button::shoot),
               .dodge = pressed.has(Button::dodge),
               .potion = pressed.has(Button::item),
               .was_hit = std::exchange(is_hit, false)};
    her.pad.has_steered =
        before.direction != her.pad.direction || before.run != her.pad.run || before.down != her.pad.down;
    last_orders = std::exchange(her.orders, {});
    was = her.feet;
    broke.reset();
    interrupted.reset();
    has_blocked = false;
}

void Yard::end_tick(Journal& journal) {
    move_hands(journal);
    move_feet(journal);
    work_props(journal);
    missiles.erase_if([&](Missile& missile) { return fly(missile, journal); });
}

void Yard::move_hands(Journal& journal) {
    Puppet::Orders& orders = her.orders;
    if (her.recoil == shoot_ticks && !missiles.full()) {
        missiles.push_back({her.feet + Vec{her.facing * px(20), -px(hand_height)}, her.facing * px(10), 64, true});
        cue(journal, CueKind::shot);
    }
    if (her.recoil > 0 && orders.hands == Hands::free) orders.hands = Hands::shoot;
    her.recoil = orders.hands == Hands::shoot ? her.recoil - 1 : 0;

    const bool has_time_left = hands_age + 1 < ticks_of(last_orders.hands);
    if (has_time_left && orders.hands != last_orders.hands) interrupted = last_orders.hands;
    hands_age = has_time_left && !interrupted ? hands_age + 1 : 0;
    if (const auto kind = cue_at_start_of(orders.hands); kind && hands_age == 0) cue(journal, *kind);
    if (orders.has_shield_up && !last_orders.has_shield_up) cue(journal, CueKind::raise_shield);
}

void Yard::move_feet(Journal& journal) {
    Puppet::Orders& orders = her.orders;
    const bool starts_to_dodge = orders.is_dodging && !last_orders.is_dodging;
    dodge_age = orders.is_dodging && !starts_to_dodge ? dodge_age + 1 : 0;
    const bool may_turn = starts_to_dodge || orders.has_shield_up || orders.speed != 0;
    if (may_turn && her.pad.direction != 0) her.facing = her.pad.direction;
    if (starts_to_dodge) cue(journal, CueKind::dodge);
    if (orders.is_dodging) orders.speed = her.facing * dodge_speed;
    if (orders.hands == Hands::thrust) orders.speed = her.facing * thrust_speed;
    if (orders.hands == Hands::hurt) orders.speed = her.facing * reel_speed;

    const int x = std::clamp(her.feet.x + px_per_second(orders.speed), px(left_end), px(right_end));
    if (orders.is_low || !is_under_a_beam({x, Puppet::floor})) her.feet.x = x;
    her.velocity.x = her.feet.x - was.x;
    if (!her.is_airborne()) {
        if (her.feet.x / stride != was.x / stride && !orders.is_dodging) cue(journal, CueKind::step);
        return;
    }
    if (her.feet.y == Puppet::floor) cue(journal, CueKind::jump);
    her.feet.y = std::min(her.feet.y + her.velocity.y, Puppet::floor);
    her.velocity.y = her.feet.y < Puppet::floor ? her.velocity.y + yard_gravity : 0;
    if (!her.is_airborne()) cue(journal, CueKind::land);
}

void Yard::work_props(Journal& journal) {
    // It stands still in a yard with no thrower, so that a search meets fewer different yards.
    if (std::ranges::count(props, Kind::thrower, &Prop::kind) > 0) thrower_age = (thrower_age + 1) % throw_every;
    for (Prop& prop : props) {
        if (prop.broken_for > 0) prop.broken_for = (prop.broken_for + 1) % Prop::mend_ticks;
        if (can_break(prop) && is_cutting() && reach().overlaps(prop.box()))
            strike(prop, her.orders.hands == Hands::thrust, journal);
        if (prop.kind != Kind::thrower || thrower_age != 0 || missiles.full()) continue;
        const Vec from{px(prop.x - 12), Puppet::floor - px(28)};
        missiles.push_back({from, -px_per_second(150), 108});
        journal.cue({CueKind::throw_item, from, -1});
    }
}

void Yard::strike(Prop& prop, bool is_thrust, Journal& journal) {
    const Vec at = prop.box().centre();
    if (prop.kind == Kind::armour && !is_thrust) {
        if (hands_age % 16 == 8) journal.cue({CueKind::ricochet, at, her.facing});
        return;
    }
    prop.broken_for = 1;
    broke = prop.kind;
    journal.cue({.kind = CueKind::hit,
                 .at = at,
                 .direction = her.facing,
                 .sound = prop.kind == Kind::vase ? &vase_breaks : &straw_breaks});
}

bool Yard::fly(Missile& missile, Journal& journal) {
    missile.at.x += missile.speed;
    if (--missile.ticks_left == 0) return true;
    if (missile.is_hers) {
        Prop* target = std::ranges::find_if(
            props, [&](const Prop& prop) { return can_break(prop) && prop.box().contains(missile.at); });
        if (target != props.end()) strike(*target, false, journal);
        return target != props.end();
    }
    if (missile.ticks_left < falling_ticks) missile.at.y += px(falling_ticks - missile.ticks_left) / 3;
    if (her.orders.is_dodging || !body().contains(missile.at)) return false;
    has_blocked = her.orders.has_shield_up && her.facing * missile.speed < 0;
    is_hit = !has_blocked;
    if (has_blocked) cue(journal, CueKind::block);
    return true;
}

}  // namespace dusk::lessons

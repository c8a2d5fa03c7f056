#include "game/enemies/duelist.hpp"

#include <cstdlib>

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::duelist {
namespace {

constexpr Move cut{.name = "cut", .warning = {"telegraph_cut"}, .strike = {"strike_cut", 3}};
constexpr Move backcut{.name = "backcut", .warning = {"telegraph_cut"}, .strike = {"strike_cut", 3}};
constexpr Move pierce{.name = "pierce", .warning = {"unblockable_pierce"}, .strike = {"strike_pierce"}};
constexpr Move dart{.name = "dart", .missile = "dart", .warning = {"telegraph_dart"}, .strike = {"strike_dart", 2}};
constexpr Move counter{
    .name = "counter", .warning = {"unblockable_counter"}, .strike = {"strike_counter"}, .shake = 3, .guards = true};
constexpr std::array moves{&cut, &backcut, &pierce, &dart, &counter};
constexpr Sound rustle{"duelist_vault"};
constexpr Sound entrance{"entrance_duelist"};
constexpr Sound tearing{"duelist_unbind"};
constexpr std::array own_sounds{&rustle, &entrance, &tearing};

constexpr int longest_wait = ticks_per_second;  // for the room that he wants

std::any read_own_stats(const TuningTable& table) {
    return OwnStats{table.count("repeats", 1),     table.length("keeps_away"),          table.speed("dash_speed", 1),
                    table.speed("vault_speed", 1), table.count("second_phase", 0, 100), table.ticks("unbind")};
}

const OwnStats& own(const Enemy& enemy) { return enemy.stats.own<OwnStats>(); }
int distance_to_hero(const Enemy& enemy) { return std::abs(enemy.offset_to_hero()); }

int attack_cooldown(const Enemy& enemy) {
    if (enemy.self.move == &cut) return 0;
    return enemy.self.is<Unbound>() ? enemy.stats.rest / 2 : enemy.stats.rest;
}

bool expects(const Enemy& enemy, Hit::By by) {
    if (enemy.self.is<Unbind>()) return true;
    return by == enemy.self.flurry.last && predicts_next_hit(enemy.self, enemy.tuning);
}

/// What she is doing may call for something other than his plan. Null if it does not.
const Move* reaction_to_hero(const Enemy& enemy) {
    if (enemy.self.super_armour_ticks > 0) return enemy.may_attack_ignoring_cooldown(counter) ? &counter : &pierce;
    return enemy.sees_hero_heal() || enemy.should_break_guard() ? &pierce : nullptr;
}

// What his feet ask of his hands.

bool are_feet_free(const Enemy& enemy) {
    return enemy.self.is<Poised>() || (enemy.self.is<Attacking>() && enemy.self.move == &dart);
}

bool wants_room(const Enemy& enemy) {
    if (reaction_to_hero(enemy) != nullptr) return false;
    const auto* poised = enemy.self.machine.get_if<Poised>();
    const Move* next = poised != nullptr ? moves.at(static_cast<std::size_t>(poised->plan)) : enemy.self.move;
    return (next == &pierce || next == &dart) && distance_to_hero(enemy) < own(enemy).keeps_away;
}

bool wants_to_close(const Enemy& enemy) {
    const auto* poised = enemy.self.machine.get_if<Poised>();
    if (poised == nullptr) return false;
    const int range = enemy.tuning.of(*moves.at(static_cast<std::size_t>(poised->plan))).range;
    return distance_to_hero(enemy) > range * 7 / 8 || std::abs(enemy.self.last_seen.y - enemy.body.feet.y) > tile_size;
}

Vec back_flip(const Enemy& enemy) { return {-enemy.body.facing * enemy.stats.chase_speed, -own(enemy).vault_speed}; }

}  // namespace

bool predicts_next_hit(const EnemyData& self, const Tuning& tuning) {
    return self.flurry.alike >= tuning.of(kind).own<OwnStats>().repeats && self.is<Engaged>() && !self.is<Strike>();
}

// His hands

void Poised::on_enter(Enemy& enemy) {
    constexpr std::array openings{&cut, &cut, &pierce, &dart};
    const Move* move = openings.at(static_cast<std::size_t>(enemy.world.random.below(openings.size())));
    if (move == enemy.self.move) move = &cut;
    if (enemy.self.move == &cut) move = &backcut;
    plan = static_cast<int>(std::ranges::find(moves, move) - moves.begin());
}

To<WindUp, Unbind> Poised::on(Enemy& enemy, Tick) {
    const bool is_badly_hurt = enemy.is_health_down_to(own(enemy).second_phase);
    if (is_badly_hurt && enemy.self.is<Robed>() && enemy.body.on_ground) return go<Unbind>;
    enemy.turn_towards(sign(enemy.offset_to_hero()));
    const Move* move = reaction_to_hero(enemy);
    if (move == nullptr || !enemy.may_attack_ignoring_cooldown(*move)) {
        move = moves.at(static_cast<std::size_t>(plan));
        const bool is_making_room = move == &pierce && wants_room(enemy) && age < longest_wait;
        if (is_making_room || !enemy.may_attack(*move)) return handled;
    }
    enemy.self.move = move;
    enemy.self.super_armour_ticks = 0;
    return go<WindUp>;
}

After<> WindUp::timeout(Enemy& enemy) { return enemy.current_move().wind_up; }
To<Swing, Throw> WindUp::on(Enemy& enemy, TimeUp) {
    if (enemy.self.move == &dart) return go<Throw>;
    return go<Swing>;
}

void Throw::on_enter(Enemy& enemy) { enemy.shoot(); }

Stay Throw::on(Enemy&, Tick) { return handled; }

void Unbind::on_enter(Enemy& enemy) { enemy.cue(CueKind::roar, &tearing); }
After<Poised> Unbind::timeout(Enemy& enemy) { return own(enemy).unbind; }

// His feet

To<Advance, Dash, Retreat, Vault> Stand::on(Enemy& enemy, Tick) {
    if (!are_feet_free(enemy) || !enemy.body.on_ground) return handled;
    if (wants_to_close(enemy)) {
        if (distance_to_hero(enemy) > own(enemy).keeps_away && enemy.can_step(enemy.body.facing * tile_size))
            return go<Dash>;
        return go<Advance>;
    }
    if (!wants_room(enemy) || !enemy.can_step(-enemy.body.facing * tile_size)) return handled;
    const bool may_flip = enemy.self.is<Poised>() && enemy.world.random.below(2) == 0;
    if (may_flip && landing_of(enemy.body, back_flip(enemy), enemy.terrain, enemy.tuning)) return go<Vault>;
    return go<Retreat>;
}

To<Stand> Advance::on(Enemy& enemy, Tick) {
    if (!wants_to_close(enemy)) return go<Stand>;
    enemy.close_to_range_of(cut);
    return handled;
}

To<Stand> Dash::on(Enemy& enemy, Tick) {
    const bool is_ahead = enemy.offset_to_hero() * enemy.body.facing > enemy.tuning.of(cut).range;
    if (wants_to_close(enemy) && is_ahead && enemy.hurry(enemy.body.facing, own(enemy).dash_speed)) return handled;
    return go<Stand>;
}

To<Stand> Retreat::on(Enemy& enemy, Tick) {
    if (are_feet_free(enemy) && wants_room(enemy) && enemy.hurry(-enemy.body.facing, enemy.stats.chase_speed))
        return handled;
    return go<Stand>;
}

void Vault::on_enter(Enemy& enemy) {
    take_off(enemy.body, back_flip(enemy));
    speed = enemy.body.velocity.x;
    enemy.cue(CueKind::own_sound, &rustle);
}

To<Stand> Vault::on(Enemy& enemy, Tick) {
    if (enemy.body.on_ground) return go<Stand>;
    enemy.body.velocity.x = speed;
    return handled;
}

// His phases

To<Unbound> Robed::on(Enemy& enemy, Tick) {
    if (!enemy.self.is<Unbind>()) return handled;
    return go<Unbound>;
}

const EnemyKind kind{
    .name = Chart::name,
    .machine =
        machine_type<fsm::Concurrent<fsm::Machine<Chart>, fsm::Machine<MovementChart>, fsm::Machine<PhaseChart>>>,
    .moves = moves,
    .sounds = {.hit = {"hit", 4}, .notice = {"notice_duelist"}, .death = {"death_duelist"}},
    .own_sounds = own_sounds,
    .read_own_stats = read_own_stats,
    .attack_cooldown = attack_cooldown,
    .expects = expects,
    .entrance = &entrance,
    .music = "duel",
    .is_in_second_phase = [](const EnemyData& self) { return self.is<Unbound>(); },
    .leap_percent = 120,
    .is_boss = true};

}  // namespace dusk::duelist

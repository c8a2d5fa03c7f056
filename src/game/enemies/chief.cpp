#include "game/enemies/chief.hpp"

#include <cstdlib>

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::chief {
namespace {

constexpr Move cleave{.name = "cleave", .warning = {"telegraph_glaive"}, .strike = {"strike_cleave"}, .shake = 3};
constexpr Move sweep{.name = "sweep", .warning = {"unblockable_sweep"}, .strike = {"strike_sweep"}};
constexpr Move lunge{.name = "lunge", .warning = {"telegraph_glaive"}, .strike = {"strike_lunge"}};
constexpr Move knives{
    .name = "knives", .missile = "knife", .warning = {"telegraph_knives"}, .strike = {"strike_knives", 3}};
constexpr Move leap{.name = "leap", .warning = {"unblockable_leap"}, .strike = {"strike_leap"}, .shake = 6};
constexpr Move firepot{.name = "firepot",
                       .missile = "firepot",
                       .warning = {"unblockable_firepot"},
                       .strike = {"strike_firepot"},
                       .arcs = true};
constexpr Move punish{.name = "punish", .warning = {"unblockable_punish"}, .strike = {"strike_lunge"}, .shake = 3};
constexpr std::array moves{&cleave, &sweep, &lunge, &knives, &leap, &firepot, &punish};
constexpr Sound entrance{"entrance_chief"};
constexpr std::array own_sounds{&entrance};

std::any read_own_stats(const TuningTable& table) {
    return OwnStats{.second_phase = table.count("second_phase", 0, 100),
                    .second_rest = table.ticks("second_rest", 0),
                    .roar = table.ticks("roar"),
                    .leap_speed = table.speed("leap_speed", 1),
                    .wave_speed = table.speed("wave_speed", 1),
                    .wave_damage = table.count("wave_damage"),
                    .fire_time = table.ticks("fire_time"),
                    .burning_ends = table.length("burning_ends"),
                    .knives_thrown = table.count("knives_thrown", 1, 10),
                    .close_quarters = table.length("close_quarters"),
                    .wave_box = table.box("wave_box")};
}

const OwnStats& own(const Enemy& enemy) { return enemy.stats.own<OwnStats>(); }

int attack_cooldown(const Enemy& enemy) {
    return enemy.self.is<SecondPhase>() ? own(enemy).second_rest : enemy.stats.rest;
}

bool suits(const Enemy& enemy, const Move* move) {
    if (move == enemy.self.move || move == &punish || !enemy.may_attack(*move)) return false;
    if (move == &firepot && !enemy.self.is<SecondPhase>()) return false;
    const bool needs_room = move == &lunge || move->is_thrown();
    return !needs_room || std::abs(enemy.offset_to_hero()) >= own(enemy).close_quarters;
}

/// Any attack that suits the distance, but never the same one twice running. Null if none does.
const Move* choose_attack(Enemy& enemy) {
    if (enemy.sees_hero_heal() && enemy.may_attack_ignoring_cooldown(punish)) return &punish;
    FixedVector<const Move*, moves.size()> choices;
    for (const Move* move : moves) {
        if (suits(enemy, move)) choices.push_back(move);
    }
    if (choices.empty()) return nullptr;
    return choices[static_cast<std::size_t>(enemy.world.random.below(static_cast<int>(choices.size())))];
}

/// They smoulder until the roar is over, which gives her time to get out, and then burn until one of the two falls.
void fire_the_ends_of(const Box& arena, Enemy& enemy) {
    const MoveTuning& pot = enemy.tuning.of(firepot);
    const int width = pot.box.right - pot.box.left;
    for (int inset = width / 2; inset < own(enemy).burning_ends; inset += width) {
        for (const int x : {arena.left + inset, arena.right - inset}) {
            const std::optional<int> floor = enemy.terrain.floor_under({x, enemy.body.feet.y}, 4 * tile_size);
            if (!floor) continue;
            Missile fire = Missile::from(MissileKind::fire, {x, *floor}, {});
            fire.harm = {pot.box, pot.damage, false};
            fire.smoulders = own(enemy).roar;
            fire.burn_time = Missile::for_ever;
            enemy.world.launch(fire);
        }
    }
}

}  // namespace

// Choosing and warning

To<WindUp, Crouch, Roar> Stalk::on(Enemy& enemy, Tick) {
    const bool is_badly_hurt = enemy.is_health_down_to(own(enemy).second_phase);
    if (is_badly_hurt && enemy.self.is<FirstPhase>()) return go<Roar>;
    const Move* move = choose_attack(enemy);
    if (move == nullptr) {
        enemy.close_to_range_of(sweep);
        return handled;
    }
    enemy.self.move = move;
    if (move == &leap) return go<Crouch>;
    return go<WindUp>;
}

After<> WindUp::timeout(Enemy& enemy) { return enemy.current_move().wind_up; }
To<Swing, Volley, Lob> WindUp::on(Enemy& enemy, TimeUp) {
    if (enemy.self.move == &knives) return go<Volley>;
    if (enemy.self.move == &firepot) return go<Lob>;
    return go<Swing>;
}

After<> Crouch::timeout(Enemy& enemy) { return enemy.current_move().wind_up; }
To<Leap> Crouch::on(Enemy& enemy, TimeUp) {
    const int flight = ceil_div(2 * own(enemy).leap_speed, enemy.tuning.air.gravity);
    const int facing = enemy.body.facing;
    const int distance =
        std::clamp(enemy.offset_to_hero() * facing - enemy.body.size.x, 0, enemy.current_move().speed * flight);
    const bool can_land = has_floor_ahead(enemy.body, enemy.terrain, facing * distance);
    return go<Leap>(can_land ? facing * distance / flight : 0);
}

void Leap::on_enter(Enemy& enemy) {
    enemy.body.velocity = {speed, -own(enemy).leap_speed};
    enemy.cue(CueKind::leap);
}

Stay Leap::on(Enemy&, Look) { return handled; }

To<Slam> Leap::on(Enemy& enemy, Tick) {
    if (enemy.body.on_ground) return go<Slam>;
    enemy.body.velocity.x = speed;
    return handled;
}

// Striking

void Volley::on_enter(Enemy& enemy) { enemy.shoot(); }

Stay Volley::on(Enemy& enemy, Tick) {
    const int active = enemy.current_move().active;
    if (age < active && age % ceil_div(active, own(enemy).knives_thrown) == 0 && enemy.is_on_screen()) {
        enemy.shoot();
        enemy.cue(CueKind::strike);
    }
    return handled;
}

void Lob::on_enter(Enemy& enemy) { enemy.lob(own(enemy).fire_time); }

Stay Lob::on(Enemy&, Tick) { return handled; }

void Slam::on_enter(Enemy& enemy) {
    if (!enemy.self.is<SecondPhase>()) return;
    for (const int direction : {-1, 1}) {
        Missile wave = Missile::from(MissileKind::wave, enemy.body.feet, {direction * own(enemy).wave_speed, 0});
        wave.harm = {own(enemy).wave_box, own(enemy).wave_damage, false};
        wave.sprite = Missile::wave_sprite;
        enemy.world.launch(wave);
    }
}

Stay Slam::on(Enemy&, Tick) { return handled; }

// The phases

void Roar::on_enter(Enemy& enemy) { enemy.cue(CueKind::roar); }
After<Stalk> Roar::timeout(Enemy& enemy) { return own(enemy).roar; }

To<fsm::ShallowHistory<Fighting>> Waiting::on(Enemy& enemy, Look) {
    if (enemy.self.is<behaviour::Unaware>()) return handled;
    return go<fsm::ShallowHistory<Fighting>>;
}

To<Waiting> Fighting::on(Enemy& enemy, Look) {
    if (!enemy.self.is<behaviour::Unaware>()) return handled;
    return go<Waiting>;
}

To<SecondPhase> FirstPhase::on(Enemy& enemy, Tick) {
    if (!enemy.self.is<Roar>()) return handled;
    if (const std::optional<Box> arena = enemy.world.boss_fight) {
        fire_the_ends_of(*arena, enemy);
        enemy.shake(*arena);
    }
    return go<SecondPhase>;
}

const EnemyKind kind{.name = Chart::name,
                     .machine = machine_type<fsm::Concurrent<fsm::Machine<Chart>, fsm::Machine<PhaseChart>>>,
                     .moves = moves,
                     .sounds = {.hit = {"hit_armour", 3}, .notice = {"notice_chief"}, .death = {"death_chief"}},
                     .own_sounds = own_sounds,
                     .read_own_stats = read_own_stats,
                     .attack_cooldown = attack_cooldown,
                     .entrance = &entrance,
                     .is_in_second_phase = [](const EnemyData& self) { return self.is<SecondPhase>(); },
                     .is_boss = true};

}  // namespace dusk::chief

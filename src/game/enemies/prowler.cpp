#include "game/enemies/prowler.hpp"

#include <cstdlib>

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::prowler {
namespace {

constexpr Move stab{.name = "stab", .warning = {"telegraph_claws"}, .strike = {"strike_stab", 2}};
constexpr std::array moves{&stab};
constexpr Sound hiss{"prowler_vault", 2};
constexpr std::array own_sounds{&hiss};

std::any read_own_stats(const TuningTable& table) {
    return OwnStats{table.ticks("coil"), table.length("vault_range"), table.speed("vault_speed", 1),
                    table.length("lands_behind")};
}

const OwnStats& own(const Enemy& enemy) { return enemy.stats.own<OwnStats>(); }

/// None if it would not bring him down safely behind her.
std::optional<Vec> vault_over_hero(const Enemy& enemy) {
    const int side = enemy.body.facing;
    const int ahead = enemy.offset_to_hero() * side;
    if (ahead <= 0 || ahead > own(enemy).vault_range * 3 / 2 || !enemy.body.on_ground) return std::nullopt;
    const int flight = ceil_div(2 * own(enemy).vault_speed, enemy.tuning.air.gravity);
    const Vec launch{side * (ahead + own(enemy).lands_behind) / flight, -own(enemy).vault_speed};
    const std::optional<Vec> landing = landing_of(enemy.body, launch, enemy.terrain, enemy.tuning);
    if (!landing || landing->y != enemy.self.last_seen.y) return std::nullopt;
    if ((landing->x - enemy.self.last_seen.x) * side < enemy.body.size.x) return std::nullopt;
    return launch;
}

bool wants_to_vault(const Enemy& enemy) {
    const bool is_faced = enemy.world.hero.body.facing == -enemy.body.facing;
    const bool is_ready = enemy.self.attack_cooldown == 0 && enemy.self.next_hop_in == 0;
    return is_faced && is_ready && enemy.sees_hero() && std::abs(enemy.offset_to_hero()) <= own(enemy).vault_range;
}

}  // namespace

To<WindUp, Coil> Circle::on(Enemy& enemy, Tick) {
    if (wants_to_vault(enemy)) {
        if (vault_over_hero(enemy)) return go<Coil>;
        enemy.self.next_hop_in = own(enemy).coil;
    }
    return close_in_for(enemy, stab);
}

void Coil::on_enter(Enemy& enemy) { enemy.cue(CueKind::own_sound, &hiss); }

After<> Coil::timeout(Enemy& enemy) { return own(enemy).coil; }
To<Vault, Circle> Coil::on(Enemy& enemy, TimeUp) {
    if (const std::optional<Vec> launch = vault_over_hero(enemy)) return go<Vault>(*launch);
    return go<Circle>;
}

void Vault::on_enter(Enemy& enemy) { take_off(enemy.body, launch); }

Stay Vault::on(Enemy&, Look) { return handled; }

To<WindUp, Circle> Vault::on(Enemy& enemy, Tick) {
    if (!enemy.body.on_ground) {
        enemy.body.velocity.x = launch.x;
        return handled;
    }
    enemy.face_hero();
    if (!enemy.may_attack(stab)) return go<Circle>;
    enemy.self.move = &stab;
    return go<WindUp>;
}

const EnemyKind kind{.name = Chart::name,
                     .machine = machine_type<fsm::Machine<Chart>>,
                     .moves = moves,
                     .sounds = {.hit = {"hit", 4}, .notice = {"notice_prowler", 2}, .death = {"death_prowler", 2}},
                     .own_sounds = own_sounds,
                     .read_own_stats = read_own_stats,
                     .leap_percent = 160};

}  // namespace dusk::prowler

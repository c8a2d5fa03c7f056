#include "game/enemies/bomber.hpp"

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::bomber {
namespace {

constexpr Move powder{.name = "powder",
                      .missile = "powder",
                      .warning = {"unblockable_powder"},
                      .strike = {"strike_powder", 2},
                      .arcs = true};
constexpr std::array moves{&powder};

struct OwnStats {
    int keeps_away, flight;
};

std::any read_own_stats(const TuningTable& table) {
    return OwnStats{table.length("keeps_away"), table.ticks("flight")};
}

int away_from_hero(const Enemy& enemy) {
    return enemy.offset_to_hero() != 0 ? -sign(enemy.offset_to_hero()) : enemy.body.facing;
}

}  // namespace

To<WindUp, Flee> Lurk::on(Enemy& enemy, Tick) {
    const bool is_threatened = is_within(enemy.self.last_seen, enemy.body.feet, enemy.stats.own<OwnStats>().keeps_away);
    if (!is_threatened || !enemy.can_step(away_from_hero(enemy) * tile_size)) return close_in_for(enemy, powder);
    enemy.body.facing = away_from_hero(enemy);
    return go<Flee>;
}

To<WindUp, Lurk> Flee::on(Enemy& enemy, Tick) {
    if (age < enemy.stats.own<OwnStats>().flight && enemy.hurry(enemy.body.facing, enemy.stats.chase_speed))
        return handled;
    enemy.body.facing = -away_from_hero(enemy);
    if (!enemy.may_attack_ignoring_cooldown(powder)) return go<Lurk>;
    enemy.self.move = &powder;
    return go<WindUp>;
}

void Throw::on_enter(Enemy& enemy) { enemy.lob(0); }

Stay Throw::on(Enemy&, Tick) { return handled; }

const EnemyKind kind{.name = Chart::name,
                     .machine = machine_type<fsm::Machine<Chart>>,
                     .moves = moves,
                     .sounds = {.hit = {"hit", 4}, .notice = {"notice_bomber", 2}, .death = {"death_bomber", 2}},
                     .read_own_stats = read_own_stats,
                     .sees_over_cover = true};

}  // namespace dusk::bomber

#include "game/enemies/crossbowman.hpp"

#include <cstdlib>

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::crossbowman {
namespace {

constexpr Move bolt{.name = "bolt", .missile = "bolt", .warning = {"telegraph_bolt"}, .strike = {"strike_bolt", 2}};
constexpr std::array moves{&bolt};

struct OwnStats {
    int keeps_away = 0;
};

std::any read_own_stats(const TuningTable& table) { return OwnStats{table.length("keeps_away")}; }

}  // namespace

To<Aim> KeepDistance::on(Enemy& enemy, Tick) {
    if (!enemy.turn_towards(sign(enemy.offset_to_hero()))) return handled;
    const bool is_crowded = std::abs(enemy.offset_to_hero()) < enemy.stats.own<OwnStats>().keeps_away;
    if (is_crowded && enemy.walk(-enemy.body.facing, enemy.stats.chase_speed)) return handled;
    if (enemy.may_attack(bolt)) {
        enemy.self.move = &bolt;
        return go<Aim>;
    }
    enemy.close_in(enemy.tuning.of(bolt).range * 7 / 8);
    return handled;
}

After<Fire> Aim::timeout(Enemy& enemy) { return enemy.current_move().wind_up; }

void Fire::on_enter(Enemy& enemy) {
    enemy.shoot();
    enemy.cue(CueKind::strike);
}
After<Reload> Fire::timeout(Enemy& enemy) { return enemy.current_move().active; }

void Reload::on_enter(Enemy& enemy) { enemy.cue(CueKind::enemy_reload); }
After<KeepDistance> Reload::timeout(Enemy& enemy) { return enemy.current_move().recover; }

const EnemyKind kind{
    .name = Chart::name,
    .machine = machine_type<fsm::Machine<Chart>>,
    .moves = moves,
    .sounds = {.hit = {"hit", 4}, .notice = {"notice_crossbowman", 2}, .death = {"death_crossbowman", 2}},
    .read_own_stats = read_own_stats};

}  // namespace dusk::crossbowman

#include "game/enemies/spearman.hpp"

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::spearman {
namespace {

constexpr Move jab{.name = "jab", .warning = {"telegraph_spear"}, .strike = {"strike_jab", 2}};
constexpr Move trip{.name = "trip", .warning = {"unblockable_trip"}, .strike = {"strike_trip"}};
constexpr std::array moves{&jab, &trip};

struct OwnStats {
    int keeps_away = 0;
};

std::any read_own_stats(const TuningTable& table) { return OwnStats{table.length("keeps_away")}; }

}  // namespace

To<WindUp> Ward::on(Enemy& enemy, Tick) {
    const Move& move = enemy.should_break_guard() ? trip : jab;
    const int ahead = enemy.offset_to_hero() * enemy.body.facing;
    const bool is_crowded =
        ahead > 0 && ahead < enemy.stats.own<OwnStats>().keeps_away && enemy.self.attack_cooldown > 0;
    if (is_crowded && enemy.walk(-enemy.body.facing, enemy.stats.chase_speed)) return handled;
    return close_in_for(enemy, move);
}

const EnemyKind kind{.name = Chart::name,
                     .machine = machine_type<fsm::Machine<Chart>>,
                     .moves = moves,
                     .sounds = {.hit = {"hit", 4}, .notice = {"notice_spearman", 2}, .death = {"death_spearman", 2}},
                     .read_own_stats = read_own_stats,
                     .guards_front = true};

}  // namespace dusk::spearman

#include "game/enemies/brute.hpp"

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::brute {

constexpr Move club{.name = "club", .warning = {"unblockable_club"}, .strike = {"strike_club", 2}, .shake = 3};
constexpr std::array moves{&club};

To<WindUp> Advance::on(Enemy& enemy, Tick) { return close_in_for(enemy, club); }

const EnemyKind kind{.name = Chart::name,
                     .machine = machine_type<fsm::Machine<Chart>>,
                     .moves = moves,
                     .sounds = {.hit = {"hit_armour", 3}, .notice = {"notice_brute"}, .death = {"death_brute"}},
                     .has_shield = true};

}  // namespace dusk::brute

#include "game/enemies/swordsman.hpp"

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::swordsman {

constexpr Move slash{.name = "slash", .warning = {"telegraph_blade"}, .strike = {"strike_slash", 3}};
constexpr std::array moves{&slash};

To<WindUp> Chase::on(Enemy& enemy, Tick) { return close_in_for(enemy, slash); }

const EnemyKind kind{.name = Chart::name,
                     .machine = machine_type<fsm::Machine<Chart>>,
                     .moves = moves,
                     .sounds = {.hit = {"hit", 4}, .notice = {"notice_swordsman", 2}, .death = {"death_swordsman", 2}},
                     .spawned_patrol = 3 * tile_size};

}  // namespace dusk::swordsman

#include "game/enemies/swordsman.hpp"

#include "game/enemies/enemy.hpp"
#include "game/machine_type.hpp"

namespace dusk::swordsman {

constexpr Move slash{.name = "slash", .warning = {"telegraph_blade"}, .strike = {"strike_slash", 3}};
constexpr Move riposte{
    .name = "riposte", .warning = {"telegraph_riposte"}, .strike = {"strike_slash", 3}, .guards = true};
constexpr Move kick{.name = "kick", .warning = {"unblockable_kick"}, .strike = {"strike_kick"}};
constexpr std::array moves{&slash, &riposte, &kick};

To<WindUp, Guard> Chase::on(Enemy& enemy, Tick) {
    if (enemy.self.super_armour_ticks > 0 && enemy.may_attack_ignoring_cooldown(riposte)) {
        enemy.self.move = &riposte;
        return go<Guard>;
    }
    return close_in_for(enemy, enemy.should_break_guard() ? kick : slash);
}

void Guard::on_exit(Enemy& enemy) {
    enemy.self.flurry = {};
    enemy.self.super_armour_ticks = 0;
}

After<Strike> Guard::timeout(Enemy& enemy) { return enemy.current_move().wind_up; }

const EnemyKind kind{.name = Chart::name,
                     .machine = machine_type<fsm::Machine<Chart>>,
                     .moves = moves,
                     .sounds = {.hit = {"hit", 4}, .notice = {"notice_swordsman", 2}, .death = {"death_swordsman", 2}},
                     .spawned_patrol = 3 * tile_size};

}  // namespace dusk::swordsman
